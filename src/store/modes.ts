import type { Mode } from '../analysis/failure-modes';
import type { Connection } from './connection';

/** Oldest first. */
export function listOwnModes(db: Connection): Mode[] {
  return db.all(`SELECT id, name, definition, 'user' AS origin FROM modes ORDER BY rowid`);
}

export function putOwnMode(db: Connection, mode: Mode): void {
  db.run(
    'INSERT INTO modes VALUES (:id, :name, :definition) ON CONFLICT DO UPDATE SET name = :name, definition = :definition',
    { ...mode },
  );
}

/** False if a label uses it. */
export function deleteOwnMode(db: Connection, id: string): boolean {
  return (
    db.run('DELETE FROM modes WHERE id = :id AND id NOT IN (SELECT mode FROM labels)', { id }) > 0
  );
}
