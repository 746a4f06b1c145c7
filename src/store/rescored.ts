/** The rows of a rescored run, whose episodes are copies that nobody plays. Call each within a write. */
import type { Outcome } from '../analysis/outcome';
import type { EpisodeRow } from '../records/episode';
import type { Connection } from './connection';
import { insertRow, rowsWhere } from './bundle/rows';

/** A copy of an imported run names the same addresses and code, so it is trusted no further. */
export function inheritFrom(db: Connection, source: string, run: string): void {
  db.run(
    'UPDATE runs SET (untrusted, token_cap, cost_cap) = (SELECT untrusted, token_cap, cost_cap FROM runs WHERE id = :source) WHERE id = :run',
    { source, run },
  );
}

/**
 * Copies the calls up to `lastStep`. Each is packed against those before it, so a beginning of them can be read as it is.
 * They count in the episode's cost, and not in what the run has spent.
 */
export function copyFirstCalls(
  db: Connection,
  source: string,
  { id: episode, run }: Pick<EpisodeRow, 'id' | 'run'>,
  lastStep: number,
): void {
  const where = 'episode = :source AND step <= :lastStep ORDER BY rowid';
  for (const row of rowsWhere(db, 'calls', where, { source, lastStep }))
    insertRow(db, 'calls', { ...row, episode, cache_key: null }, true);
  db.run(
    `INSERT OR IGNORE INTO run_contents SELECT parameters, :run FROM calls WHERE episode = :episode
     UNION SELECT image, :run FROM calls WHERE episode = :episode AND image IS NOT NULL`,
    { episode, run },
  );
  // An answer at an unknown cost makes the episode's null, and so unknown.
  db.run(
    `UPDATE episodes SET cost = cost + (
       SELECT iif(total(cost IS NULL AND error IS NULL), NULL, total(cost)) FROM calls WHERE episode = :episode)
     WHERE id = :episode`,
    { episode },
  );
}

export function endCopy(
  db: Connection,
  id: string,
  ending: {
    readonly outcome: Outcome;
    readonly error: string | null;
    readonly tokens: number | null;
  },
): void {
  const { outcome, error, tokens } = ending;
  db.run(
    'UPDATE episodes SET outcome = :outcome, error = :error, tokens = :tokens WHERE id = :id',
    {
      id,
      outcome,
      error,
      tokens,
    },
  );
}
