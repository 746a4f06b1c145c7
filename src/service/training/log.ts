/** Stores episodes that were played in memory. Each is played again through a session, and so is stored as any other is. */
import type { ProvedTask } from '../../authoring/prove-task';
import type { FailuresOf } from '../../records/run';
import { getEpisode } from '../../store/lookup';
import { Lease } from '../execution/lease';
import { taskEntry } from '../protocol/entry';
import { readStep } from '../protocol/read-step';
import type { Workspace } from '../workspace/workspace';
import { readAction, type SentAction } from './action';

export interface LoggedEpisode {
  readonly name: string;
  readonly proved: ProvedTask;
  readonly actions: readonly SentAction[];
  readonly failed: FailuresOf | undefined;
}

/** One that has not ended is `abandoned`. Gives a warning for each note that could not be read. */
export function logEpisode(
  { db, runner }: Workspace,
  { name, proved, actions, failed }: LoggedEpisode,
): string[] {
  return db.write(() => {
    const { run, episode } = taskEntry(db, name, proved, failed)();
    const lease = new Lease(db, run.id);
    try {
      const session = runner.openSession(run, getEpisode(db, episode), lease);
      const warnings = actions.flatMap((sent) => {
        const { decision, spending, warnings } = readStep({ ...sent, op: 'step' });
        session.take({ ...decision, ...readAction(sent) }, spending);
        return warnings;
      });
      if (!session.ending) session.end('abandoned');
      return warnings;
    } finally {
      lease.release();
    }
  });
}
