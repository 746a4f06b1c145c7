import type { Mode } from '../analysis/failure-modes';
import type { Connection } from './connection';

const OWN_KEYS = ['4', '5', '6', '7', '8'];

/** Oldest first. */
export function listOwnModes(db: Connection): Mode[] {
  return db.all(`SELECT id, name, definition, 'user' AS origin, key FROM modes ORDER BY rowid`);
}

/** The wanted key if no mode has it, or else the lowest that none has. */
export function freeModeKey(db: Connection, wanted?: unknown): string | null {
  const taken = listOwnModes(db).map(({ key }) => key);
  const free = OWN_KEYS.filter((key) => !taken.includes(key));
  return free.find((key) => key === wanted) ?? free[0] ?? null;
}

/** A mode keeps its key. One that has none takes a free one. */
export function putOwnMode(db: Connection, mode: Pick<Mode, 'id' | 'name' | 'definition'>): void {
  db.run(
    `INSERT INTO modes VALUES (:id, :name, :definition, :key)
     ON CONFLICT DO UPDATE SET name = :name, definition = :definition, key = ifnull(key, :key)`,
    { ...mode, key: freeModeKey(db) },
  );
}

/** False if a label uses it. */
export function deleteOwnMode(db: Connection, id: string): boolean {
  return (
    db.run('DELETE FROM modes WHERE id = :id AND id NOT IN (SELECT mode FROM labels)', { id }) > 0
  );
}
