/** The rows that make up some runs, table by table as they are stored. */
import type { Connection } from '../connection';
import { isVisible } from '../hidden';
import type { Parameters } from '../sql';
import { withForks } from '../runs';

export type TableRow = readonly [table: BundledTable, row: Parameters];

const OF_AN_EPISODE = [
  'steps',
  'calls',
  'steps_to_go',
  'opinions',
  'review_episodes',
  'labels',
] as const;

export const BUNDLED_TABLES = [
  'runs',
  'contents',
  'run_contents',
  'run_remarks',
  'episodes',
  'attributions',
  'modes',
  'reviews',
  ...OF_AN_EPISODE,
] as const;
export type BundledTable = (typeof BUNDLED_TABLES)[number];

/** An episode's lease and its place in the index of words are each file's own, so they travel blank. */
export const LOCAL_COLUMNS = { lease: null, words_row: null, indexed_steps: -1 } as const;

export function columnsOf(db: Connection, table: BundledTable): string[] {
  return db
    .all<{ name: string }>('SELECT name FROM pragma_table_info(:table)', { table })
    .map(({ name }) => name);
}

/** Gives the number of rows added. A row that is there already stays as it is. */
export function insertRow(
  db: Connection,
  table: BundledTable,
  row: Parameters,
  isStrict = false,
): number {
  const columns = Object.keys(row);
  const values = columns.map((name) => `:${name}`).join(', ');
  return db.run(
    `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${values}) ${isStrict ? '' : 'ON CONFLICT DO NOTHING'}`,
    row,
  );
}

export function rowsWhere(
  db: Connection,
  table: BundledTable,
  where: string,
  parameters: Parameters,
): Parameters[] {
  return db.all(`SELECT * FROM ${table} WHERE ${where}`, parameters);
}

/** In the order in which they were made. */
export function ofEpisode(db: Connection, table: BundledTable, episode: string): Parameters[] {
  const order = table === 'review_episodes' ? 'position' : 'rowid';
  return rowsWhere(db, table, `episode = :episode ORDER BY ${order}`, { episode });
}

/** What is referred to comes ahead of what refers to it. No more than one episode is in memory at a time. */
export function* rowsOf(db: Connection, runs: readonly string[]): Generator<TableRow> {
  const sent = new Set<string>();
  function* select(
    table: BundledTable,
    where: string,
    parameters: Parameters,
  ): Generator<TableRow> {
    for (const row of rowsWhere(db, table, where, parameters)) yield [table, row];
  }
  function* once(table: BundledTable, key: 'id' | 'hash', value: unknown): Generator<TableRow> {
    const name = `${table} ${String(value)}`;
    if (typeof value !== 'string' || sent.has(name)) return;
    sent.add(name);
    yield* select(table, `${key} = :value`, { value });
  }

  for (const run of withForks(db, runs)) {
    yield* once('runs', 'id', run);
    for (const row of rowsWhere(db, 'run_contents', 'run = :run', { run })) {
      yield* once('contents', 'hash', row.hash);
      yield ['run_contents', row];
    }
    yield* select('run_remarks', 'run = :run', { run });
    for (const row of rowsWhere(
      db,
      'episodes',
      `run = :run AND ${isVisible(db, 'episodes.id')} ORDER BY rowid`,
      { run },
    )) {
      yield ['episodes', { ...row, ...LOCAL_COLUMNS }];
      for (const table of OF_AN_EPISODE) {
        for (const own of ofEpisode(db, table, String(row.id))) {
          yield* once('reviews', 'id', own.review);
          yield* once('modes', 'id', own.mode);
          yield [table, own];
        }
      }
    }
    yield* select('attributions', 'run = :run ORDER BY rowid', { run });
  }
}
