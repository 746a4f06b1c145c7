/** Runs from one database into another. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Connection, type Parameters } from './connection';
import { listRuns, runsFrom } from './runs';

const OF_ITS_EPISODES = 'episode IN (SELECT id FROM episodes WHERE run = :run) ORDER BY rowid';

/** Each table's rows of one run, with what is referred to ahead of what refers to it. */
const ROWS = {
  runs: 'id = :run',
  contents: 'hash IN (SELECT hash FROM run_contents WHERE run = :run)',
  run_contents: 'run = :run',
  run_remarks: 'run = :run',
  episodes: 'run = :run ORDER BY rowid',
  steps: OF_ITS_EPISODES,
  calls: OF_ITS_EPISODES,
  labels: OF_ITS_EPISODES,
  steps_to_go: OF_ITS_EPISODES,
  opinions: OF_ITS_EPISODES,
  attributions: 'run = :run ORDER BY rowid',
} as const;

/** With its forks. Rows that are there already stay as they are. */
function copyRun(from: Connection, to: Connection, run: string): void {
  to.write(() => {
    for (const [table, where] of Object.entries(ROWS)) {
      const columns = to.all<{ name: string }>('SELECT name FROM pragma_table_info(:table)', {
        table,
      });
      const insert = `INSERT OR IGNORE INTO ${table} VALUES (${columns.map(({ name }) => `:${name}`).join(', ')})`;
      for (const row of from.all<Parameters>(`SELECT * FROM ${table} WHERE ${where}`, { run }))
        to.run(insert, row);
    }
    // The index of words is each file's own.
    to.run('UPDATE episodes SET words_row = NULL, indexed_steps = -1 WHERE run = :run', { run });
    for (const { id } of runsFrom(from, run)) copyRun(from, to, id);
  });
}

/** `file` is a database compressed with Brotli. It is migrated as any other, so it can be of an older format. */
export function unpackRuns(file: string, to: Connection): void {
  const folder = mkdtempSync(join(tmpdir(), 'prism-'));
  try {
    writeFileSync(join(folder, 'runs.db'), brotliDecompressSync(readFileSync(file)));
    const from = new Connection(join(folder, 'runs.db'), false);
    try {
      for (const { id } of listRuns(from).reverse()) copyRun(from, to, id);
    } finally {
      from.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
