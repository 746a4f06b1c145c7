import { INTERRUPTED } from '../../analysis/waiting-words';
import { InputError } from '../../base/errors';
import { Keyring, type Vault } from '../../models/keys';
import { Connection } from '../../store/connection';
import { explainStorage } from '../../store/faults';
import { otherHolders } from '../../store/hidden';
import { leasedRuns, releaseLapsedLeases } from '../../store/leases';
import { discardLapsed } from '../../store/removal';
import { findRun } from '../../store/runs';
import { inBlockingWrites } from '../../store/short-writes';
import type { ExecutionHooks } from '../execution/hooks';
import { Runner } from '../execution/runner';

export interface WorkspaceOptions {
  readonly database: string;
  /** Whether a database that does not exist is made. */
  readonly create: boolean;
  /** Hears of a fault in work that no request is waiting for. */
  readonly onFault: (error: unknown) => void;
  /** Where keys are kept between launches. Without it they last until the process ends. */
  readonly vault?: Vault;
  /** Hears of the database that has taken the last one's place. */
  readonly onSwitch?: (database: string) => void;
}

/** A database and the runs being executed into it. The file is opened when it is first needed. */
export class Workspace {
  readonly keys: Keyring;
  readonly #options: WorkspaceOptions;
  readonly #hooks: ExecutionHooks;
  readonly #closers: (() => void)[] = [];
  #database: string;
  #open: { readonly db: Connection; readonly runner: Runner } | undefined;

  constructor(options: WorkspaceOptions, hooks: ExecutionHooks) {
    this.#hooks = hooks;
    this.#database = options.database;
    this.keys = new Keyring(options.vault);
    this.#options = options;
  }

  get database(): string {
    return this.#database;
  }

  /** With no episode left `running` by a process that has died. */
  get db(): Connection {
    const { db } = this.#opened();
    releaseLapsedLeases(db, INTERRUPTED);
    return db;
  }

  get runner(): Runner {
    return this.#opened().runner;
  }

  /** The names of the runs that this process is executing, but for samples, which resume by themselves. */
  get playing(): string[] {
    try {
      const { db } = this;
      return leasedRuns(db).flatMap((id) => {
        const run = findRun(db, id);
        return run && !run.sample ? run.name : [];
      });
    } catch {
      // Nothing plays in a database that cannot be read, and it must be possible to leave one.
      return [];
    }
  }

  /** From one state of the file. */
  read<Result>(query: (db: Connection) => Result): Result {
    const { db } = this;
    return db.read(() => query(db));
  }

  onClose(close: () => void): void {
    this.#closers.push(close);
  }

  async close(): Promise<void> {
    await this.#open?.runner.stopAll();
    this.#open?.db.close();
    for (const close of this.#closers) close();
  }

  /** The present database stays open if the other is refused. */
  async switchTo(database: string, create: boolean): Promise<void> {
    const [busy] = this.playing;
    if (busy !== undefined)
      throw new InputError(`"${busy}" is running here. Pause it before you open another database.`);
    const next = this.#connect(database, create);
    await this.#open?.runner.stopAll();
    this.#open?.db.close();
    [this.#open, this.#database] = [next, database];
    this.#options.onSwitch?.(database);
  }

  #opened(): { db: Connection; runner: Runner } {
    return (this.#open ??= this.#connect(this.#database, this.#options.create));
  }

  #connect(database: string, create: boolean): { db: Connection; runner: Runner } {
    try {
      const db = new Connection(database, create);
      if (otherHolders(db).lapsed && !db.isReadOnly()) inBlockingWrites(db, discardLapsed(db));
      return {
        db,
        runner: new Runner(db, this.keys, this.#hooks, (error) =>
          this.#options.onFault(explainStorage(database, error)),
        ),
      };
    } catch (error) {
      throw explainStorage(database, error);
    }
  }
}
