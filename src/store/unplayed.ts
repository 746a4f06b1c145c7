/**
 * An outside agent may reset and take no step, as Gymnasium does twice over and at each automatic
 * reset. Such an episode can never be finished, so it would hold its run's SR bounds open for good.
 */
import { isPlayedByProtocol } from '../agents/registry';
import type { Connection } from './connection';

/** One that somebody has tagged or forked is kept. */
const UNUSED = `NOT EXISTS (SELECT 1 FROM labels WHERE episode = episodes.id)
  AND NOT EXISTS (SELECT 1 FROM episodes AS forks WHERE forks.parent = episodes.id)`;

/** Deletes an episode unless it is in use, and closes the gap in its task's repeats. Call it within a write. */
export function dropEpisode(db: Connection, id: string): void {
  const [dropped] = db.all<{ run: string; task: string; repeat: number }>(
    `DELETE FROM episodes WHERE id = :id AND ${UNUSED} RETURNING run, task, repeat`,
    { id },
  );
  if (dropped)
    db.run(
      'UPDATE episodes SET repeat = repeat - 1 WHERE run = :run AND task = :task AND repeat > :repeat',
      dropped,
    );
}

/** Deletes unplayed episodes, unless they are all that their run has. Call it within a write. */
export function dropUnplayed(db: Connection, run: string): void {
  const [found] = db.all<{ agent: string; isFork: 0 | 1 }>(
    'SELECT agent, origin IS NOT NULL AS isFork FROM runs WHERE id = :run',
    { run },
  );
  if (!found || !isPlayedByProtocol(found)) return;
  const unplayed = db.all<{ id: string }>(
    `SELECT id FROM episodes INDEXED BY cancelled_episodes
     WHERE run = :run AND outcome = 'cancelled' AND steps < ifnull(fork_step, 1) AND ${UNUSED}`,
    { run },
  );
  if (unplayed.length === 0) return;
  const hasOthers = db.all('SELECT 1 FROM episodes WHERE run = :run LIMIT 1 OFFSET :count', {
    run,
    count: unplayed.length,
  });
  if (hasOthers.length > 0) for (const { id } of unplayed) dropEpisode(db, id);
  // A fork's run exists only to hold it.
  else if (found.isFork) db.run('DELETE FROM runs WHERE id = :run', { run });
}
