import { setTimeout as sleep } from 'node:timers/promises';
import type { RunView } from '../service/runs/views';
import { interruption, type Context } from './context';
import { EXIT } from './failure';
import { warn } from './output';
import { showProgress } from './progress';

const TICK_MS = process.stderr.isTTY ? 250 : 1000;
const SLOWEST_TICK_MS = 5000;
/** A look reads every episode, so a large run gets fewer: they should take this share of its time. */
const LOOKING_SHARE = 0.01;

/** The warnings and the servers' errors that are not in `told`, which gains them. Errors that differ only in their figures and ids count as one. */
function newsOf({ warnings, waits }: RunView, told: Set<string>): string[] {
  const items = [
    ...warnings.map((text) => ({ key: text, text: `Warning: ${text}` })),
    ...waits.flatMap(({ error }) =>
      error ? { key: error.replace(/\S*\d\S*/g, ''), text: error } : [],
    ),
  ];
  return items.filter(({ key }) => !told.has(key) && told.add(key)).map(({ text }) => text);
}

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
    const progress = showProgress(first);
    let event: string;
    let tickMs = TICK_MS;
    try {
      do {
        event = await Promise.race([cancelled, finished, sleep(tickMs, 'tick', { ref: false })]);
        if (event === 'interrupted')
          await Promise.all(
            runs
              .slice(index)
              .reverse()
              .map((each) => api.runs.cancel({ run: each })),
          );
        const began = performance.now();
        const latest = await api.runs.get({ run });
        tickMs = Math.min(
          SLOWEST_TICK_MS,
          Math.max(TICK_MS, (performance.now() - began) / LOOKING_SHARE),
        );
        progress.update(latest);
        // A long run's warnings are told while there is still money to save.
        if (event === 'tick') progress.tell(newsOf(latest, told));
      } while (event === 'tick');
    } finally {
      progress.stop();
    }
    if (event === 'interrupted') break;
  }
  // A full disk keeps a lease from being released. It lapses when this process exits.
  const stuck = workspace.playing;
  const ended = (await api.runs.named({ runs })).map((run): RunView =>
    stuck.includes(run.name) ? { ...run, status: 'unfinished' } : run,
  );
  if (ended.some(({ status }) => status !== 'finished')) process.exitCode = EXIT.failed;
  return ended;
}
