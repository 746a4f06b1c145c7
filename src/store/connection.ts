import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { InputError, messageOf } from '../sim/faults';
import { MIGRATIONS } from './migrations';

/** "PRSM", in the file's header. */
const APPLICATION_ID = 0x5052534d;
const BUSY_TIMEOUT_MS = 30_000;

export type Parameters = Readonly<Record<string, string | number | null>>;

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: 'It is not a PRISM Workbench database, nor any SQLite file.',
  SQLITE_CORRUPT: 'The database is damaged.',
  SQLITE_CANTOPEN: 'It cannot be opened as a file.',
  SQLITE_READONLY: 'It, or its folder, cannot be written to.',
  SQLITE_BUSY: 'Another program keeps it locked.',
  SQLITE_FULL: 'The disk is full.',
  SQLITE_IOERR: 'The disk failed to read or write it.',
};

/** Gives a fault of the file or the disk in words, and any other error as it is. */
export function explainStorage(file: string, error: unknown): unknown {
  const cause = error instanceof Database.SqliteError && CAUSES[error.code.split('_', 2).join('_')];
  return cause ? new InputError(`${file}: ${cause}`) : error;
}

/** One process's connection. It only reads a file until it knows that the file is ours. */
export class Connection {
  readonly #database: Database.Database;
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;
  readonly #statements = new Map<string, Database.Statement<[Parameters]>>();

  /** Only a new scratch file is given an older `format`. */
  constructor(file: string, create: boolean, format = MIGRATIONS.length) {
    if (!create && !existsSync(file))
      throw new InputError(`${file}: There is no database here yet. "prism run" makes one.`);
    try {
      mkdirSync(dirname(file), { recursive: true });
    } catch (error) {
      throw new InputError(`${file}: Its folder cannot be made: ${messageOf(error)}`);
    }
    this.#database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.#transaction = this.#database.transaction((work) => work());
      this.#prepareFile(file, format);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** The caller names the row's type, which SQL cannot. */
  all<Row>(sql: string, parameters: Parameters = {}): Row[] {
    return this.#statement(sql).all(parameters) as Row[];
  }

  /** Gives the number of rows changed. */
  run(sql: string, parameters: Parameters = {}): number {
    return this.#statement(sql).run(parameters).changes;
  }

  /** Takes the write lock at once, since a read that later wants it could not wait for it. */
  write<Result>(work: () => Result): Result {
    return this.#transaction.immediate(work) as Result;
  }

  /** Reads from one state of the file, whatever other processes write meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.#transaction.deferred(work) as Result;
  }

  /** From now until it is closed, it reads the file as that stands now. */
  freeze(): void {
    this.#database.exec('BEGIN; SELECT 1 FROM runs LIMIT 1');
  }

  /** Differs after any process has written. */
  revision(): string {
    return JSON.stringify(
      this.all('SELECT data_version AS others, total_changes() AS own FROM pragma_data_version'),
    );
  }

  close(): void {
    this.#database.close();
  }

  #statement(sql: string): Database.Statement<[Parameters]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Parameters]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #version(file: string): number {
    const read = (name: string): number => Number(this.#database.pragma(name, { simple: true }));
    const [owner, version] = [read('application_id'), read('user_version')];
    const isBlank =
      owner === 0 && version === 0 && this.all('SELECT 1 FROM sqlite_schema').length === 0;
    if (owner !== APPLICATION_ID && !isBlank) {
      throw new InputError(
        `${file}: It is not a PRISM Workbench database, but another program's. It was left as it is.`,
      );
    }
    if (version > MIGRATIONS.length) {
      throw new InputError(
        `${file}: A newer PRISM Workbench wrote it, in format ${version}. ` +
          `This one reads formats up to ${MIGRATIONS.length}. Upgrade to open it.`,
      );
    }
    return version;
  }

  /** SQLite does not wait for the lock that this needs, so two processes that make a file at once must. */
  #useWriteAheadLog(): void {
    for (let waited = 0; ; waited += 10) {
      try {
        this.#database.pragma('journal_mode = WAL');
        return;
      } catch (error) {
        const isBusy = error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';
        if (!isBusy || waited > BUSY_TIMEOUT_MS) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      }
    }
  }

  #prepareFile(file: string, format: number): void {
    const found = this.read(() => this.#version(file));
    this.#useWriteAheadLog();
    this.#database.pragma('synchronous = NORMAL');
    this.#database.pragma('foreign_keys = ON');
    if (found === format) return;
    this.write(() => {
      // Read again under the lock: another process may have migrated meanwhile.
      for (const migration of MIGRATIONS.slice(this.#version(file), format))
        this.#database.exec(migration);
      this.#database.pragma(`application_id = ${APPLICATION_ID}`);
      this.#database.pragma(`user_version = ${format}`);
    });
  }
}
