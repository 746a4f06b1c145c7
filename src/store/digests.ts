/** What was worked out from a run's episodes. A trigger drops it when they change. */
import type { Connection } from './connection';

export function getDigest(db: Connection, run: string, version: number): unknown {
  const [row] = db.all<{ json: string }>(
    'SELECT json FROM run_digests WHERE run = :run AND version = :version',
    { run, version },
  );
  return row && JSON.parse(row.json);
}

/** Whether it has none, though nobody is executing it. */
export function lacksDigest(db: Connection, run: string, version: number): boolean {
  return (
    db.all(
      `SELECT 1 FROM runs WHERE id = :run AND NOT EXISTS (SELECT 1 FROM leases WHERE run = :run)
         AND NOT EXISTS (SELECT 1 FROM run_digests WHERE run = :run AND version = :version)`,
      { run, version },
    ).length > 0
  );
}

export function putDigest(db: Connection, run: string, version: number, digest: unknown): void {
  db.run('INSERT OR REPLACE INTO run_digests VALUES (:run, :version, :json)', {
    run,
    version,
    json: JSON.stringify(digest),
  });
}
