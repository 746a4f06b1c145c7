import { randomUUID } from 'node:crypto';
import { isSamePerson, personKey } from '../base/people';
import type { Label } from '../records/tag';
import type { Connection } from './connection';
import { hasMilestone } from './runs';

const COLUMNS =
  'id, episode, mode, step, end_step AS endStep, note, author, kind, review, created_at AS createdAt';

/** A blind label is its author's secret until its episode is revealed. */
export const IS_SHOWN = `(kind != 'blind' OR (SELECT revealed FROM review_episodes AS r WHERE r.episode = labels.episode AND r.review = labels.review))`;

type NewLabel = Omit<Label, 'id' | 'createdAt'>;

/** Gives a function that spells a new label's author as the file does already, so that one person has one name. */
export function authorSpeller(db: Connection): (label: Omit<NewLabel, 'note'>) => string {
  const known = new Map(
    db
      .all<{ author: string }>('SELECT author FROM labels GROUP BY author ORDER BY min(rowid) DESC')
      .map(({ author }) => [personKey(author), author]),
  );
  return (label) => {
    // An older file may hold several spellings.
    const twins = db.all<{ author: string }>(
      `SELECT author FROM labels WHERE episode = :episode AND mode = :mode AND step IS :step AND end_step IS :endStep
       AND kind = :kind AND review IS :review ORDER BY author = :author DESC`,
      { ...label },
    );
    const twin = twins.find(({ author }) => isSamePerson(author, label.author));
    return twin?.author ?? known.get(personKey(label.author)) ?? label.author;
  };
}

/** A settlement is dated after the episode's others, even if those came from a machine whose clock is ahead. */
function timeOf(db: Connection, { episode, kind }: NewLabel): string {
  const earlier = labelsOf(db, episode)
    .filter((other) => kind === 'settled' && other.kind === kind)
    .map(({ createdAt }) => Date.parse(createdAt) + 1 || 0);
  return new Date(Math.max(Date.now(), ...earlier)).toISOString();
}

/**
 * The same label again gives the one that is stored, with the new note if there is one.
 * A settlement that is given again without a note becomes the latest.
 */
export function putLabel(db: Connection, label: NewLabel): Label {
  const [stored] = db.write(() =>
    db.all<Label>(
      `INSERT INTO labels VALUES (:id, :episode, :mode, :step, :note, :author, :createdAt, :endStep, :kind, :review, :createdAt)
       ON CONFLICT DO UPDATE SET note = ifnull(:note, note), noted_at = iif(ifnull(:note, note) IS note, noted_at, :createdAt),
         created_at = iif(kind = 'settled' AND :note IS NULL, :createdAt, created_at)
       RETURNING ${COLUMNS}`,
      {
        ...label,
        id: randomUUID(),
        author: authorSpeller(db)(label),
        createdAt: timeOf(db, label),
      },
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

/** A milestone's name is this, the label's id, a space and its episode's id. */
const DELETED = 'deleted-label:';

/** It is remembered, so that an older bundle does not bring the label back. */
export function deleteLabel(db: Connection, id: string): void {
  db.run(
    `INSERT OR IGNORE INTO milestones SELECT '${DELETED}' || id || ' ' || episode FROM labels WHERE id = :id`,
    { id },
  );
  db.run('DELETE FROM labels WHERE id = :id', { id });
}

export function wasDeleted(db: Connection, { id, episode }: Label): boolean {
  return hasMilestone(db, `${DELETED}${id} ${episode}`);
}

/** Those of episodes that are gone, so that a removed run comes back whole from its bundle. */
export function forgetDeletedLabels(db: Connection): void {
  db.run(
    `DELETE FROM milestones WHERE name GLOB '${DELETED}*'
       AND substr(name, instr(name, ' ') + 1) NOT IN (SELECT id FROM episodes)`,
  );
}
