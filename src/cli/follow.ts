import { setTimeout as sleep } from 'node:timers/promises';
import type { RunView } from '../service/views';
import { interruption, type Context } from './context';
import { EXIT } from './failure';
import { warn } from './output';
import { showProgress } from './progress';

const TICK_MS = process.stderr.isTTY ? 250 : 1000;

/** Shows the runs' progress, one after another, to their end. Ctrl-C cancels them, and keeps every step that was taken. */
export async function follow(
  { api, workspace }: Context,
  started: readonly RunView[],
): Promise<RunView[]> {
  const runs = started.map(({ id }) => id);
  const cancelled = interruption().then(() => 'interrupted' as const);
  const told = new Set<string>();

  for (const [index, first] of started.entries()) {
    const run = first.id;
    if (started.length > 1) warn(`${first.name} (${index + 1} of ${started.length})`);
    const finished = workspace.runner.finished(run).then(() => 'finished' as const);
    let progress = showProgress(first);
    let event: string;
    try {
      do {
        event = await Promise.race([cancelled, finished, sleep(TICK_MS, 'tick', { ref: false })]);
        if (event === 'interrupted')
          await Promise.all(
            runs
              .slice(index)
              .reverse()
              .map((each) => api.runs.cancel({ run: each })),
          );
        const latest = await api.runs.get({ run });
        progress.update(latest);
        // A long run's warnings are told while there is still money to save.
        for (const warning of latest.warnings.filter(
          (each) => event === 'tick' && !told.has(each),
        )) {
          told.add(warning);
          progress.stop();
          warn(`Warning: ${warning}`);
          progress = showProgress(latest);
        }
      } while (event === 'tick');
    } finally {
      progress.stop();
    }
    if (event === 'interrupted') break;
  }
  const ended = await api.runs.named({ runs });
  if (ended.some(({ status }) => status !== 'finished')) process.exitCode = EXIT.failed;
  return ended;
}
