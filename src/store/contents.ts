import { hash as digest } from 'node:crypto';
import type { Sql } from './sql';

export function contentHash(json: string): string {
  return digest('sha256', json, 'base64url').slice(0, 22);
}

/** Stores a value for a run, once, and gives its hash. Call it within a write. */
export function putContent(db: Sql, run: string, value: unknown): string {
  const json = JSON.stringify(value);
  const hash = contentHash(json);
  db.run('INSERT OR IGNORE INTO contents VALUES (:hash, :json)', { hash, json });
  db.run('INSERT OR IGNORE INTO run_contents VALUES (:hash, :run)', { hash, run });
  return hash;
}

export function getContent(db: Sql, hash: string): unknown {
  const [row] = db.all<{ json: string }>('SELECT json FROM contents WHERE hash = :hash', { hash });
  return row && JSON.parse(row.json);
}

/** A false hash in an imported file would put its content in the place of a later run's. */
export function hasTrueHashes(db: Sql): boolean {
  return db
    .all<{ hash: string }>('SELECT hash FROM contents')
    .every((key) =>
      db
        .all<{ json: string }>('SELECT json FROM contents WHERE hash = :hash', key)
        .every(({ json }) => contentHash(json) === key.hash),
    );
}

export function dropUnusedContents(db: Sql): void {
  db.run('DELETE FROM contents WHERE hash NOT IN (SELECT hash FROM run_contents)');
}
