/** Whose a file is, which format it has, and how it comes to today's. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import Database from 'better-sqlite3';
import { InputError, messageOf } from '../base/errors';
import { isHeld } from './holders';
import { listLeases, stands } from './lease-rows';
import { MIGRATIONS } from './migrations';
import type { Sql } from './sql';

export const FORMAT = MIGRATIONS.length;

/** "PRSM", in the file's header. */
const APPLICATION_ID = 0x5052534d;

function formatOf(db: Sql, file: string): number {
  const [{ owner, format } = { owner: 0, format: 0 }] = db.all<{ owner: number; format: number }>(
    'SELECT application_id AS owner, user_version AS format FROM pragma_application_id, pragma_user_version',
  );
  const isBlank = owner === 0 && format === 0 && db.all('SELECT 1 FROM sqlite_schema').length === 0;
  if (owner !== APPLICATION_ID && !isBlank)
    throw new InputError(
      `${file}: It is not a PRISM Workbench database, but another program's. It was left as it is.`,
    );
  if (format > FORMAT)
    throw new InputError(
      `${file}: A newer PRISM Workbench wrote it, in format ${format}. This one reads formats up to ${FORMAT}. Upgrade to open it.`,
    );
  return format;
}

/** The older version could not store the answers to the calls that it has in flight. */
function requireIdle(db: Sql, file: string): void {
  const holder = listLeases(db).find((lease) =>
    stands(lease, (id) => isHeld(realpathSync(file), id)),
  );
  if (holder)
    throw new InputError(
      `${file}: It must be upgraded, but an older PRISM Workbench is executing a run in it (process ${holder.pid} on ${holder.host}). Pause that run first.`,
    );
}

/** An earlier backup is never written over, and one that was cut short never gets a backup's name. */
function backUp(file: string, format: number): string {
  let backup = `${file}.format-${format}.bak`;
  for (let number = 2; existsSync(backup); number++)
    backup = `${file}.format-${format}.${number}.bak`;
  const partial = `${file}.partial-backup`;
  // The connection that holds the write lock cannot also make the copy.
  const reader = new Database(file, { readonly: true });
  try {
    rmSync(partial, { force: true });
    // Created empty first, so that the copy never has wider permissions than the database.
    writeFileSync(partial, '', { mode: statSync(file).mode });
    reader.prepare('VACUUM INTO ?').run(partial);
    const handle = openSync(partial, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    renameSync(partial, backup);
    return backup;
  } catch (error) {
    rmSync(partial, { force: true });
    throw new InputError(
      `${file}: It must be upgraded from format ${format}, but no backup could be made first: ${messageOf(error)}. It was left as it is.`,
    );
  } finally {
    reader.close();
  }
}

export interface OpenOptions {
  /** Only a new scratch file is given an older one than today's. */
  readonly format?: number;
  /** A copy of our own needs no backup. */
  readonly isScratch?: boolean;
}

/** `configure` may write, so it is called only once the file is known to be ours. */
export function bringToFormat(
  db: Sql,
  file: string,
  { format = FORMAT, isScratch }: OpenOptions,
  configure: () => void,
): void {
  const isCurrent = db.read(() => formatOf(db, file)) === format;
  configure();
  if (isCurrent) return;
  let backup: string | undefined;
  try {
    db.write(() => {
      // Read again under the lock: another process may have migrated meanwhile.
      const found = formatOf(db, file);
      if (found > 0 && found < format && !isScratch) {
        requireIdle(db, file);
        backup = backUp(file, found);
      }
      for (const migration of MIGRATIONS.slice(found, format)) {
        if (typeof migration === 'string') db.script(migration);
        else migration(db);
      }
      db.script(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${format}`);
    });
  } catch (error) {
    // The file is as it was, and each further try would leave another copy of it.
    if (backup !== undefined) rmSync(backup);
    throw error;
  }
}
