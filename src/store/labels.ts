import { randomUUID } from 'node:crypto';
import type { FailureMode } from '../analysis/failure-modes';
import type { Connection } from './connection';

export interface Label {
  readonly id: string;
  readonly episode: string;
  readonly mode: FailureMode;
  readonly step: number | null;
  readonly note: string | null;
  readonly author: string;
  /** ISO 8601. */
  readonly createdAt: string;
}

const COLUMNS = 'id, episode, mode, step, note, author, created_at AS createdAt';

/** The same mode, step and author again gives the same label, with the new note if there is one. */
export function putLabel(db: Connection, label: Omit<Label, 'id' | 'createdAt'>): Label {
  const [stored] = db.write(() =>
    db.all<Label>(
      `INSERT INTO labels VALUES (:id, :episode, :mode, :step, :note, :author, :createdAt)
       ON CONFLICT DO UPDATE SET note = ifnull(:note, note) RETURNING ${COLUMNS}`,
      { ...label, id: randomUUID(), createdAt: new Date().toISOString() },
    ),
  );
  if (!stored) throw new Error('The label was not stored.');
  return stored;
}

export function listLabels(db: Connection, run: string): Label[] {
  return db.all(
    `SELECT ${COLUMNS} FROM labels WHERE episode IN (SELECT id FROM episodes WHERE run = :run) ORDER BY rowid`,
    { run },
  );
}

/** False if there was no such label. */
export function deleteLabel(db: Connection, id: string): boolean {
  return db.write(() => db.run('DELETE FROM labels WHERE id = :id', { id }) > 0);
}
