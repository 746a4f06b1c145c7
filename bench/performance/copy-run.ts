import { randomUUID } from 'node:crypto';
import { columnsOf, type BundledTable } from '../../src/store/bundle/rows';
import type { Connection } from '../../src/store/connection';
import { listEpisodes } from '../../src/store/episodes';
import { indexEpisode } from '../../src/store/search';
import type { Parameters } from '../../src/store/sql';

/** Fills a database far sooner than playing would: the copy has ids of its own, and every row, index entry and tag. */
export function copyRun(db: Connection, run: string, name: string): void {
  const copy = (table: BundledTable, where: string, old: string, changed: Parameters): void => {
    const columns = columnsOf(db, table).map((column) =>
      column in changed ? `:${column}` : column,
    );
    db.run(`INSERT INTO ${table} SELECT ${columns.join()} FROM ${table} WHERE ${where} = :old`, {
      ...changed,
      old,
    });
  };
  const id = randomUUID();
  db.write(() => {
    copy('runs', 'id', run, { id, name });
    copy('run_contents', 'run', run, { run: id });
    for (const { id: old } of listEpisodes(db, run)) {
      const episode = randomUUID();
      copy('episodes', 'id', old, { id: episode, run: id, words_row: null });
      copy('steps', 'episode', old, { episode });
      copy('calls', 'episode', old, { episode });
      copy('labels', 'episode', old, { id: randomUUID(), episode });
      indexEpisode(db, episode);
    }
  });
}
