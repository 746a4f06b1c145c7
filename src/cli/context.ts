import type { Command } from 'commander';
import '../base/plain-issues';
import { databaseFile } from '../host/installation';
import type { Service } from '../service/service';
import { EXIT, explainFailure } from './failure';
import { say, warn } from './output';
import { tellLooseWaits } from './progress';
import { loadWithLessMemory } from './v8-flags';

export interface Context extends Service {
  /** Prints the value with `--json`, and otherwise the text. */
  readonly answer: (value: unknown, text: () => string) => void;
}

/** Runs a command against the service, and closes the database after it. */
export async function withService(
  command: Command,
  { create }: { create: boolean },
  work: (context: Context) => Promise<void>,
): Promise<void> {
  const { db, json } = command.optsWithGlobals<{ db?: string; json?: boolean }>();
  tellLooseWaits();
  // Loaded here, so that help and usage errors do not wait for the physics engine.
  const { openService } = await loadWithLessMemory(() => import('../service/service'));
  const service = await openService({
    database: databaseFile(db),
    create,
    onFault(error) {
      warn(explainFailure(error).message);
      process.exitCode = EXIT.failed;
    },
  });
  try {
    await work({
      ...service,
      answer(value, text) {
        if (json) process.stdout.write(`${JSON.stringify(value)}\n`);
        else say(text());
      },
    });
  } catch (error) {
    throw service.explain(error);
  } finally {
    await service.workspace.close();
  }
}

/**
 * Settles at Ctrl-C, Ctrl-Break or a request to terminate, or when the launcher is gone. The handlers stay, since
 * a launcher forwards the same Ctrl-C a second time.
 */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) {
      process.on(event, () => resolve());
    }
  });
}
