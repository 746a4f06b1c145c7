/**
 * An outside agent may reset and take no step, as Gymnasium does twice over and at each automatic
 * reset. Such an episode can never be finished, so it would hold its run's SR bounds open for good.
 * One that was interrupted is only hidden, since its agent may still be working out its first step.
 */
import { isPlayedByProtocol } from '../agents/registry';
import type { Connection } from './connection';
import { ASIDE, hide } from './hidden';

export const INTERRUPTED_AT_START = 'It was interrupted before its first step.';

/** One that somebody has tagged or forked is kept. */
const UNUSED = `NOT EXISTS (SELECT 1 FROM labels WHERE episode = episodes.id)
  AND NOT EXISTS (SELECT 1 FROM episodes AS forks WHERE forks.parent = episodes.id)`;

interface Place {
  readonly run: string;
  readonly task: string;
  readonly repeat: number;
}

function closeGap(db: Connection, { run, task, repeat }: Place): void {
  db.run(
    'UPDATE episodes SET repeat = repeat - 1 WHERE run = :run AND task = :task AND repeat > :repeat',
    { run, task, repeat },
  );
}

/** Deletes an episode unless it is in use, and closes the gap in its task's repeats. Call it within a write. */
export function dropEpisode(db: Connection, id: string): void {
  const [dropped] = db.all<Place>(
    `DELETE FROM episodes WHERE id = :id AND ${UNUSED} RETURNING run, task, repeat`,
    { id },
  );
  if (dropped) closeGap(db, dropped);
}

/** A repeat of -1 is none of its task's. Writing the outcome drops the run's stored figures. */
function setAside(db: Connection, episode: Place & { readonly id: string }): void {
  db.run('UPDATE episodes SET repeat = -1, outcome = outcome WHERE id = :id', { id: episode.id });
  hide(db, episode.id, ASIDE);
  closeGap(db, episode);
}

/** An episode that was set aside becomes its task's next repeat. Any other is left as it is. */
export function takeBack(db: Connection, id: string): void {
  const aside = 'FROM hidden WHERE id = :id AND holder = :holder';
  if (db.all(`SELECT 1 ${aside}`, { id, holder: ASIDE }).length === 0) return;
  db.write(() => {
    if (db.run(`DELETE ${aside}`, { id, holder: ASIDE }) === 0) return;
    db.run(
      `UPDATE episodes AS own SET outcome = outcome,
         repeat = (SELECT max(repeat) + 1 FROM episodes WHERE run = own.run AND task = own.task)
       WHERE id = :id`,
      { id },
    );
  });
}

/** For the lease of an outside agent that did not leave its episode itself. Call it within a write. */
export function cancelUnplayed(db: Connection, lease: string): void {
  db.run(
    `UPDATE episodes SET lease = NULL, outcome = 'cancelled', error = :error
     WHERE lease = :lease AND steps < ifnull(fork_step, 1)`,
    { lease, error: INTERRUPTED_AT_START },
  );
}

/** Takes unplayed episodes out of their run, unless they are all that it has. Call it within a write. */
export function dropUnplayed(db: Connection, run: string): void {
  const [found] = db.all<{ agent: string; isFork: 0 | 1 }>(
    'SELECT agent, origin IS NOT NULL AS isFork FROM runs WHERE id = :run',
    { run },
  );
  if (!found || !isPlayedByProtocol(found)) return;
  // The last repeat first, so that closing a gap moves none of the others.
  const unplayed = db.all<Place & { id: string; error: string | null }>(
    `SELECT id, run, task, repeat, error FROM episodes INDEXED BY cancelled_episodes
     WHERE run = :run AND outcome = 'cancelled' AND steps < ifnull(fork_step, 1) AND repeat >= 0 AND ${UNUSED}
     ORDER BY +repeat DESC`,
    { run },
  );
  if (unplayed.length === 0) return;
  const hasOthers = db.all(
    'SELECT 1 FROM episodes WHERE run = :run AND repeat >= 0 LIMIT 1 OFFSET :count',
    {
      run,
      count: unplayed.length,
    },
  );
  if (hasOthers.length === 0) {
    // A fork's run exists only to hold it.
    if (found.isFork) db.run('DELETE FROM runs WHERE id = :run', { run });
    return;
  }
  for (const episode of unplayed) {
    if (episode.error === INTERRUPTED_AT_START && !found.isFork) setAside(db, episode);
    else dropEpisode(db, episode.id);
  }
}
