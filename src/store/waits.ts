/** What the episodes under way are waiting for. A wait goes with its lease. */
import type { Wait } from '../base/wait';
import type { Connection } from './connection';
import type { EpisodeLease } from './episodes';

export function setWait(db: Connection, claim: EpisodeLease, wait: Wait | null): void {
  if (wait)
    db.run(
      'INSERT OR REPLACE INTO waits SELECT :episode, id, :json FROM leases WHERE id = :lease',
      {
        ...claim,
        json: JSON.stringify(wait),
      },
    );
  else db.run('DELETE FROM waits WHERE episode = :episode', { ...claim });
}

/** Those with an error come first, and then the longest. */
export function listWaits(db: Connection, run: string): Wait[] {
  return db
    .all<{ json: string }>(
      `SELECT json FROM waits JOIN leases ON leases.id = lease WHERE run = :run
       ORDER BY json ->> 'error' IS NULL, json ->> 'since'`,
      { run },
    )
    .map(({ json }) => JSON.parse(json) as Wait);
}
