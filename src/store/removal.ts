/** Deleting runs in short writes, and giving their space back. */
import { statSync } from 'node:fs';
import { InputError } from '../base/errors';
import type { Connection } from './connection';
import { dropUnusedContents } from './contents';
import { ASIDE, hide, NOBODY, otherHolders } from './hidden';
import { forgetDeletedLabels } from './labels';
import { listLeases } from './lease-rows';
import { withForks } from './runs';
import { inShortWrites, type LongWork } from './short-writes';
import { keepSpending } from './spending';

const [EPISODES_A_STEP, PAGES_A_STEP] = [5, 200];

function* deleteHidden(db: Connection, holder: string): LongWork {
  const hidden = db.all<{ id: string }>('SELECT id FROM hidden WHERE holder = :holder', { holder });
  for (const row of hidden) {
    const some = `SELECT id FROM episodes WHERE run = :id LIMIT ${EPISODES_A_STEP}`;
    // Another process may be deleting the same rows, and an import may then bring them back.
    const isDue = (): boolean =>
      db.all('SELECT 1 FROM hidden WHERE id = :id AND holder = :holder', { ...row, holder })
        .length > 0;
    while (isDue() && db.run(`DELETE FROM episodes WHERE id IN (${some})`, row) > 0) yield;
    if (!isDue()) continue;
    for (const table of ['episodes', 'runs', 'hidden'])
      db.run(`DELETE FROM ${table} WHERE id = :id`, row);
    yield;
  }
}

/** Deletes what these holders have hidden. A file that was made with `auto_vacuum` then shrinks. */
export function* discard(db: Connection, holders: readonly string[]): LongWork {
  if (holders.length === 0) return;
  for (const holder of holders) yield* deleteHidden(db, holder);
  dropUnusedContents(db);
  forgetDeletedLabels(db);
  db.run('DELETE FROM hidden WHERE holder = :holder AND id NOT IN (SELECT id FROM episodes)', {
    holder: ASIDE,
  });
  const canShrink =
    'SELECT 1 FROM pragma_freelist_count, pragma_auto_vacuum WHERE freelist_count AND auto_vacuum';
  while (db.all(canShrink).length > 0) {
    db.script(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`);
    yield;
  }
}

/** What an import or a removal left when it was killed. */
export function discardLapsed(db: Connection): LongWork {
  return discard(db, otherHolders(db).lapsed ?? []);
}

/** It is gone for every reader at once, with its forks, and its name is free. */
export async function removeRun(db: Connection, run: string): Promise<void> {
  db.write(() => {
    for (const id of withForks(db, [run])) {
      keepSpending(db, id);
      db.run('UPDATE runs SET name = id, study = NULL WHERE id = :id', { id });
      hide(db, id, NOBODY);
    }
  });
  await inShortWrites(db, discard(db, [NOBODY]));
  // The file is cut to its new length only when its log is written back.
  db.script('PRAGMA wal_checkpoint(PASSIVE)');
}

/** Rewrites the file without its free space, in one long write. Gives its sizes in bytes. */
export function compact(db: Connection): { before: number; after: number } {
  if (listLeases(db).length > 0 || otherHolders(db).alive)
    throw new InputError(
      'A run or an import is under way in this database. Compact it afterwards.',
    );
  const before = statSync(db.file).size;
  db.script('PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  return { before, after: statSync(db.file).size };
}
