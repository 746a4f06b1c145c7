import { randomUUID } from 'node:crypto';
import type { Label } from '../records/tag';
import type { Connection } from './connection';

const COLUMNS =
  'id, episode, mode, step, end_step AS endStep, note, author, kind, review, created_at AS createdAt';

/** A blind label is its author's secret until its episode is revealed. */
export const IS_SHOWN = `(kind != 'blind' OR (SELECT revealed FROM review_episodes AS r WHERE r.episode = labels.episode AND r.review = labels.review))`;

/** The same label again gives the one that is stored, with the new note if there is one. */
export function putLabel(db: Connection, label: Omit<Label, 'id' | 'createdAt'>): Label {
  const [stored] = db.write(() =>
    db.all<Label>(
      `INSERT INTO labels VALUES (:id, :episode, :mode, :step, :note, :author, :createdAt, :endStep, :kind, :review, :createdAt)
       ON CONFLICT DO UPDATE SET note = ifnull(:note, note), noted_at = iif(ifnull(:note, note) IS note, noted_at, :createdAt)
       RETURNING ${COLUMNS}`,
      { ...label, id: randomUUID(), createdAt: new Date().toISOString() },
    ),
  );
  if (!stored) throw new Error('The label was not stored.');
  return stored;
}

/** Without the blind ones that are not revealed yet. */
export function listLabels(db: Connection, run: string): Label[] {
  return db.all(
    `SELECT ${COLUMNS} FROM labels WHERE episode IN (SELECT id FROM episodes WHERE run = :run) AND ${IS_SHOWN} ORDER BY rowid`,
    { run },
  );
}

/** Without the blind ones that are not revealed yet. */
export function labelsOf(db: Connection, episode: string): Label[] {
  return db.all(
    `SELECT ${COLUMNS} FROM labels WHERE episode = :episode AND ${IS_SHOWN} ORDER BY rowid`,
    { episode },
  );
}

/** All of them, the secret ones too. */
export function labelsInReview(db: Connection, review: string): Label[] {
  return db.all(`SELECT ${COLUMNS} FROM labels WHERE review = :review ORDER BY rowid`, { review });
}

export function findLabel(db: Connection, id: string): Label | undefined {
  return db.all<Label>(`SELECT ${COLUMNS} FROM labels WHERE id = :id`, { id })[0];
}

export function deleteLabel(db: Connection, id: string): void {
  db.run('DELETE FROM labels WHERE id = :id', { id });
}
