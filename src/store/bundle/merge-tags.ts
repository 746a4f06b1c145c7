/** Copies what people and models have said of a run and its episodes. No note is lost. */
import type { Connection } from '../connection';
import { authorSpeller, findLabel, wasDeleted } from '../labels';
import { freeModeKey } from '../modes';
import type { Parameters } from '../sql';
import { freeName } from './free-name';
import { insertRow, ofEpisode, rowsWhere } from './rows';

export interface MergedTags {
  labels: number;
  /** Notes that changed, on tags and runs that were here already. */
  notes: number;
  /** Tags that were left out, since they had been deleted here. */
  deleted: number;
}

/** The later one, or both where their times do not tell. */
function mergedNote(ours: Parameters, theirs: Parameters): string | null {
  const [here, there] = [ours.note, theirs.note] as [string | null, string | null];
  const [ourTime, theirTime] = [String(ours.noted_at ?? ''), String(theirs.noted_at ?? '')];
  if (here === null || there === null) return here ?? there;
  if (ourTime && theirTime && ourTime !== theirTime) return theirTime > ourTime ? there : here;
  if (here.includes(there)) return here;
  return there.includes(here) ? there : `${here}\n${there}`;
}

/** Gives the number of notes that changed. */
export function mergeNote(
  to: Connection,
  table: 'runs' | 'labels',
  ours: Parameters | undefined,
  theirs: Parameters,
): number {
  const note = ours && mergedNote(ours, theirs);
  if (!ours || note === ours.note) return 0;
  const time =
    table === 'labels' ? `, noted_at = nullif(max(ifnull(noted_at, ''), :time), '')` : '';
  return to.run(`UPDATE ${table} SET note = :note${time} WHERE id = :id`, {
    id: ours.id ?? null,
    note: note ?? null,
    time: theirs.noted_at ?? '',
  });
}

function copyReviews(from: Connection, to: Connection, episode: string): void {
  for (const member of ofEpisode(from, 'review_episodes', episode)) {
    for (const review of rowsWhere(from, 'reviews', 'id = :review', member)) {
      const isTaken = (name: string): boolean =>
        rowsWhere(to, 'reviews', 'name = :name', { name }).length > 0;
      insertRow(to, 'reviews', { ...review, name: freeName(String(review.name), isTaken) });
    }
    insertRow(to, 'review_episodes', member);
    to.run(
      'UPDATE review_episodes SET revealed = 1 WHERE episode = :episode AND review = :review AND revealed < :revealed',
      member,
    );
  }
}

const SAME_LABEL = `id = :id OR (episode = :episode AND mode = :mode AND step IS :step AND end_step IS :end_step
  AND author = :author AND kind = :kind AND review IS :review)`;

export function hasTags(from: Connection, episode: string): boolean {
  const tables = ['labels', 'opinions', 'review_episodes'] as const;
  return tables.some((table) => ofEpisode(from, table, episode).length > 0);
}

function copyMode(from: Connection, to: Connection, user: Parameters): void {
  for (const mode of rowsWhere(from, 'modes', 'id = :mode', user))
    insertRow(to, 'modes', { ...mode, key: freeModeKey(to, mode.key) });
}

/** Gives a function that copies one episode's tags, and adds its counts to `merged`. */
export function tagCopier(
  from: Connection,
  to: Connection,
  merged: MergedTags,
): (episode: string) => void {
  const spell = authorSpeller(to);
  return (episode) => {
    copyReviews(from, to, episode);
    for (const row of ofEpisode(from, 'opinions', episode)) {
      copyMode(from, to, row);
      insertRow(to, 'opinions', row);
    }
    for (const theirs of ofEpisode(from, 'labels', episode)) {
      const label = findLabel(from, String(theirs.id));
      if (label && wasDeleted(to, label)) {
        merged.deleted++;
        continue;
      }
      const row = label ? { ...theirs, author: spell(label) } : theirs;
      copyMode(from, to, row);
      merged.labels += insertRow(to, 'labels', row);
      merged.notes += mergeNote(to, 'labels', rowsWhere(to, 'labels', SAME_LABEL, row)[0], row);
      // It may have been given again there, over somebody else's.
      if (row.kind === 'settled')
        merged.labels += to.run(
          `UPDATE labels SET created_at = :created_at WHERE created_at < :created_at AND (${SAME_LABEL})`,
          row,
        );
    }
  };
}
