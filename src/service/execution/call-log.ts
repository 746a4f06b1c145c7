/** An episode's model calls, as they are stored and held against the run's caps. */
import type { CallLog, ModelCall } from '../../models/call';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import { callsOfProbe, findCachedCall, insertCall } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { writeClaimed, type EpisodeLease } from '../../store/episodes';
import { addNotice, addWarning } from '../../store/notices';
import { pauseRun, spendingOf } from '../../store/spending';
import { setWait } from '../../store/waits';
import { capReached, capUnkept } from './caps';

/** The run is to make no further call. The episode waits, and loses nothing. */
export class Paused extends Error {
  override readonly name = 'Paused';
}

/** If it fails, so does the run's next write, which reports that. */
function writeUnawaited(db: Connection, work: () => void): void {
  db.writeSoon(work).catch(() => undefined);
}

export function requireUnpaused(db: Connection, run: string): void {
  const spending = spendingOf(db, run, true);
  const reached = capReached(spending);
  if (reached && !spending.pause) writeUnawaited(db, () => pauseRun(db, run, reached));
  if (reached ?? spending.pause) throw new Paused();
}

/** Call it within `writeClaimed`. */
export function storeCall(
  db: Connection,
  at: { run: string; episode: string; step: number },
  call: ModelCall,
  cacheKey?: string,
): void {
  insertCall(db, at, call, cacheKey ?? null);
  if (call.servedBy && call.error === null)
    addNotice(db, at.run, call.servedBy.slice(0, 100), String(call.parameters.model));
  const unkept = capUnkept(spendingOf(db, at.run), call);
  if (unkept) pauseRun(db, at.run, unkept);
}

export function storedCallLog(
  db: Connection,
  run: RunRow,
  episode: EpisodeRow,
  claim: EpisodeLease,
  step: () => number,
): CallLog {
  const usesCache = specOf(run).options.cache;
  let isWaiting = false;
  return {
    stored: (probe) => callsOfProbe(db, { episode: episode.id, step: step() }, probe),
    record: (call, cacheKey) =>
      db.writeSoon(() =>
        writeClaimed(db, claim, () =>
          storeCall(db, { run: run.id, episode: episode.id, step: step() }, call, cacheKey),
        ),
      ),
    permit: () => requireUnpaused(db, run.id),
    notice: (text, example) => writeUnawaited(db, () => addWarning(db, run.id, text, example)),
    wait(wait) {
      if (wait !== null || isWaiting) writeUnawaited(db, () => setWait(db, claim, wait));
      isWaiting = wait !== null;
    },
    // A repeat, or a step that meets an earlier one's prompt, must be free to answer otherwise.
    ...(usesCache && {
      cache: {
        scope: () => `${episode.repeat} ${step()}`,
        find: (cacheKey) => findCachedCall(db, cacheKey),
      },
    }),
  };
}
