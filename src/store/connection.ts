import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Database from 'better-sqlite3';
import { sleepBlocking } from '../base/deadline';
import { InputError, messageOf } from '../base/errors';
import { storageFault } from './faults';
import { bringToFormat, type OpenOptions } from './format';
import { Holder } from './holders';
import type { Parameters, Sql } from './sql';
import { WriteQueue } from './write-queue';

const BUSY_TIMEOUT_MS = 30_000;

/** One process's connection. It only reads a file until it knows that the file is ours. */
export class Connection implements Sql {
  readonly file: string;
  readonly holder: Holder;
  readonly #database: Database.Database;
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;
  readonly #statements = new Map<string, Database.Statement<[Parameters]>>();
  readonly #queue = new WriteQueue((work, patienceMs) =>
    patienceMs === undefined ? this.write(work) : this.#writeWithin(patienceMs, work),
  );
  #isWriting = false;

  constructor(file: string, create: boolean, opening: OpenOptions = {}) {
    if (basename(file) === ':memory:')
      throw new InputError(
        'A database cannot be ":memory:", since other processes and threads read it. Give a file, such as a temporary one.',
      );
    if (!create && !existsSync(file))
      throw new InputError(`${file}: There is no database here yet. "prism run" makes one.`);
    try {
      mkdirSync(dirname(file), { recursive: true });
    } catch (error) {
      throw new InputError(`${file}: Its folder cannot be made: ${messageOf(error)}`);
    }
    this.#database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.file = file;
      this.holder = new Holder(realpathSync(file));
      this.#transaction = this.#database.transaction((work) => work());
      bringToFormat(this, file, opening, () => this.#configure());
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  all<Row>(sql: string, parameters: Parameters = {}): Row[] {
    return this.#statement(sql).all(parameters) as Row[];
  }

  run(sql: string, parameters: Parameters = {}): number {
    return this.#statement(sql).run(parameters).changes;
  }

  script(sql: string): void {
    this.#database.exec(sql);
  }

  write<Result>(work: () => Result): Result {
    // Within another write it needs no savepoint, since its fault undoes that one too.
    if (this.#isWriting) return work();
    this.#isWriting = true;
    try {
      return this.#transaction.immediate(work) as Result;
    } finally {
      this.#isWriting = false;
    }
  }

  /**
   * Settles once `work` is committed, however long another process keeps the file locked. All that is asked for in one
   * turn of the event loop shares a commit. One piece that fails takes no other with it, so `work` may be called twice.
   */
  writeSoon<Result>(work: () => Result): Promise<Result> {
    return this.#queue.add(work);
  }

  /** Commits now what `writeSoon` has been asked for, or gives it up as any other write would. */
  flush(): void {
    this.#queue.flush();
  }

  /** Since when `writeSoon` has been waiting for another process's lock. */
  get lockedSince(): number | null {
    return this.#queue.lockedSince;
  }

  /** For a write that only fills a cache. It is skipped if the file is locked, full or read-only. */
  writeIfFree(work: () => void): void {
    try {
      this.#writeWithin(0, work);
    } catch (error) {
      if (!storageFault(error)) throw error;
    }
  }

  /** SQLite is asked, since a file's mode does not tell of its folder, its disk or its log. It never waits for a lock. */
  isReadOnly(): boolean {
    let fault: string | undefined;
    this.writeIfFree(() => {
      try {
        this.run('DELETE FROM leases WHERE false');
      } catch (error) {
        fault = storageFault(error);
      }
    });
    return fault === 'SQLITE_READONLY';
  }

  read<Result>(work: () => Result): Result {
    return this.#transaction.deferred(work) as Result;
  }

  /** From now until it is closed, it reads the file as that stands now. */
  freeze(): void {
    this.script('BEGIN; SELECT 1 FROM runs LIMIT 1');
  }

  /** Differs after any process has written. */
  revision(): string {
    return JSON.stringify(
      this.all('SELECT data_version AS others, total_changes() AS own FROM pragma_data_version'),
    );
  }

  close(): void {
    this.#database.close();
    this.holder.release();
  }

  #writeWithin<Result>(patienceMs: number, work: () => Result): Result {
    this.#database.exec(`PRAGMA busy_timeout = ${patienceMs}`);
    try {
      return this.write(work);
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  #statement(sql: string): Database.Statement<[Parameters]> {
    let statement = this.#statements.get(sql);
    if (!statement)
      this.#statements.set(sql, (statement = this.#database.prepare<[Parameters]>(sql)));
    return statement;
  }

  /** SQLite does not wait for the lock that this needs, so two processes that make a file at once must. */
  #useWriteAheadLog(): void {
    for (let waited = 0; ; waited += 10) {
      try {
        this.#database.pragma('journal_mode = WAL');
        return;
      } catch (error) {
        if (storageFault(error) !== 'SQLITE_BUSY' || waited > BUSY_TIMEOUT_MS) throw error;
        sleepBlocking(10);
      }
    }
  }

  #configure(): void {
    // So that removing a run can give its space back. Only a file without tables can take this setting.
    if (this.#database.pragma('page_count', { simple: true }) === 0)
      this.#database.pragma('auto_vacuum = INCREMENTAL');
    this.#useWriteAheadLog();
    this.#database.pragma('synchronous = NORMAL');
    this.#database.pragma('foreign_keys = ON');
    // Each checkpoint waits for the disk, and a run writes the same few pages over and over.
    this.#database.pragma('wal_autocheckpoint = 4000');
    // The log of one large write, such as an import, would otherwise keep its size for good.
    this.#database.pragma(`journal_size_limit = ${64 * 2 ** 20}`);
  }
}
