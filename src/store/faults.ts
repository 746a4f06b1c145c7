/** Faults of the file or the disk, in words. */
import Database from 'better-sqlite3';
import { InputError } from '../base/errors';

/** The file is sound to SQLite, but what it holds is not. */
export class DamagedData extends Error {
  override readonly name = 'DamagedData';
}

const DAMAGED = 'The database is damaged.';

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: 'It is not a PRISM Workbench database, nor any SQLite file.',
  SQLITE_CORRUPT: `${DAMAGED} Restore a copy, or export the runs that still open.`,
  SQLITE_CANTOPEN: 'It cannot be opened as a file.',
  SQLITE_READONLY:
    'It cannot be written to. It, its folder, or the -wal or -shm file beside it is read-only.',
  SQLITE_BUSY: 'Another program keeps it locked.',
  SQLITE_FULL: 'The disk is full. What was stored before is safe: make room, and go on.',
  SQLITE_IOERR: 'The disk failed to read or write it, and may be full.',
};

/** SQLite's code without its detail, if this is a fault of the file or the disk. */
export function storageFault(error: unknown): string | undefined {
  const code = error instanceof Database.SqliteError ? error.code.split('_', 2).join('_') : '';
  return Object.hasOwn(CAUSES, code) ? code : undefined;
}

/** Gives a fault of the file or the disk in words, and any other error as it is. */
export function explainStorage(file: string, error: unknown): unknown {
  const cause =
    error instanceof DamagedData
      ? `${DAMAGED} ${error.message}`
      : CAUSES[storageFault(error) ?? ''];
  return cause ? new InputError(`${file}: ${cause}`) : error;
}
