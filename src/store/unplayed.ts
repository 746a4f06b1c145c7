/**
 * An outside agent may reset and take no step, as Gymnasium does twice over and at each automatic
 * reset. Such an episode can never be finished, so it would hold its run's SR bounds open for good.
 */
import { isPlayedByProtocol } from '../agents/registry';
import type { Connection } from './connection';

/** One that somebody has tagged or forked is kept. */
const UNPLAYED = `outcome = 'cancelled' AND steps < ifnull(fork_step, 1)
  AND NOT EXISTS (SELECT 1 FROM labels WHERE episode = episodes.id)
  AND NOT EXISTS (SELECT 1 FROM episodes AS forks WHERE forks.parent = episodes.id)`;

/** Deletes unplayed episodes, unless they are all that their run has. Call it within a write. */
export function dropUnplayed(db: Connection, run: string): void {
  const [found] = db.all<{ agent: string; isFork: 0 | 1; unplayed: number; total: number }>(
    `SELECT agent, origin IS NOT NULL AS isFork,
       (SELECT count(*) FROM episodes WHERE run = :run AND ${UNPLAYED}) AS unplayed,
       (SELECT count(*) FROM episodes WHERE run = :run) AS total
     FROM runs WHERE id = :run`,
    { run },
  );
  if (!found?.unplayed || !isPlayedByProtocol(found)) return;
  if (found.unplayed === found.total) {
    // A fork's run exists only to hold it.
    if (found.isFork) db.run('DELETE FROM runs WHERE id = :run', { run });
    return;
  }
  db.run(`DELETE FROM episodes WHERE run = :run AND ${UNPLAYED}`, { run });
  // A new repeat takes its number from the count of the earlier ones, so there must be no gap.
  db.run(
    `UPDATE episodes SET repeat = place
     FROM (SELECT id AS kept, row_number() OVER (PARTITION BY task ORDER BY repeat, rowid) - 1 AS place
       FROM episodes WHERE run = :run)
     WHERE id = kept AND repeat != place`,
    { run },
  );
}
