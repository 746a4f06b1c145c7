/** The index from words to the episodes that may hold them, and the notes, which are few enough to read through. */
import { indexWordsOf } from '../base/text-search';
import type { Connection } from './connection';
import { isVisible } from './hidden';
import { IS_SHOWN } from './labels';

export interface Passage {
  readonly step: number | null;
  readonly text: string;
}

interface EpisodePassage extends Passage {
  readonly where: 'instruction' | 'summary' | 'thought';
}

export interface Place {
  readonly run: string;
  readonly runName: string;
  readonly episode: string | null;
  readonly task: string | null;
}

/** Its task, and then each different summary and thought at the step where it first stands. A fork is found through its parent. */
export function passagesOf(db: Connection, episode: string): EpisodePassage[] {
  return db.all(
    `SELECT NULL AS step, task || ' ' || instruction AS text, 'instruction' AS "where"
     FROM episodes WHERE id = :episode AND parent IS NULL
     UNION ALL SELECT min(step), summary, 'summary' FROM steps JOIN episodes ON id = episode
     WHERE episode = :episode AND parent IS NULL AND summary IS NOT NULL GROUP BY summary
     UNION ALL SELECT min(step), detail ->> 'thought' AS thought, 'thought' FROM steps JOIN episodes ON id = episode
     WHERE episode = :episode AND parent IS NULL AND instr(detail, '"thought":') AND thought IS NOT NULL GROUP BY thought
     ORDER BY step`,
    { episode },
  );
}

export function indexEpisode(db: Connection, episode: string): void {
  db.write(() => {
    const words = [
      ...new Set(passagesOf(db, episode).flatMap(({ text }) => indexWordsOf(text))),
    ].join(' ');
    db.run(
      'DELETE FROM episode_words WHERE rowid = (SELECT words_row FROM episodes WHERE id = :episode)',
      { episode },
    );
    db.run('INSERT INTO episode_words (words) VALUES (:words)', { words });
    db.run(
      'UPDATE episodes SET words_row = last_insert_rowid(), indexed_steps = steps WHERE id = :episode',
      { episode },
    );
  });
}

/** An episode is indexed when it ends. These are the others: under way, imported, or from an older format. Oldest first. */
export function unindexed(db: Connection): (Place & { episode: string })[] {
  return db.all(
    `SELECT run, (SELECT name FROM runs WHERE id = run) AS runName, id AS episode, task
     FROM episodes INDEXED BY episodes_to_index WHERE indexed_steps != steps AND ${isVisible(db, 'episodes.id', 'run')} ORDER BY rowid`,
  );
}

const INDEXED_A_WRITE = 200;

export function catchUpIndex(db: Connection): void {
  const behind = unindexed(db);
  // A few at a time, so that other writers get the lock in between.
  for (let first = 0; first < behind.length; first += INDEXED_A_WRITE) {
    const some = behind.slice(first, first + INDEXED_A_WRITE);
    db.writeIfFree(() => some.forEach(({ episode }) => indexEpisode(db, episode)));
  }
}

/** The latest episodes in which each of the words begins a word somewhere. `wanted` comes from `indexWordsOf`. */
export function episodesWith(
  db: Connection,
  wanted: readonly string[],
  most: number,
): (Place & { episode: string })[] {
  return db.all(
    `SELECT run, runs.name AS runName, episodes.id AS episode, task
     FROM (SELECT rowid AS found FROM episode_words WHERE episode_words MATCH :query ORDER BY rowid DESC LIMIT :most)
     JOIN episodes ON words_row = found JOIN runs ON runs.id = run WHERE ${isVisible(db, 'run')} ORDER BY found DESC`,
    { query: wanted.map((word) => `"${word}"*`).join(' AND '), most },
  );
}

export function listNotes(db: Connection): (Place & Passage)[] {
  return db.all(
    `SELECT id AS run, name AS runName, NULL AS episode, NULL AS task, NULL AS step, note AS text FROM runs WHERE note != '' AND ${isVisible(db, 'runs.id')}
     UNION ALL SELECT ifnull(fork ->> 'home', run), runs.name, episode, task, step, labels.note
     FROM labels JOIN episodes ON episodes.id = episode JOIN runs ON runs.id = run WHERE labels.note != '' AND ${IS_SHOWN} AND ${isVisible(db, 'run')}`,
  );
}
