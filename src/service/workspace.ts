import { Connection, explainStorage } from '../store/connection';
import { releaseLapsedLeases } from '../store/leases';
import { Runner } from './execution/runner';
import { Keyring, type Vault } from './keys';

export interface WorkspaceOptions {
  readonly database: string;
  /** Whether a database that does not exist is made. */
  readonly create: boolean;
  /** Hears of a fault in work that no request is waiting for. */
  readonly onFault: (error: unknown) => void;
  /** Where keys are kept between launches. Without it they last until the process ends. */
  readonly vault?: Vault;
}

/** A database and the runs being executed into it. The file is opened when it is first needed. */
export class Workspace {
  readonly database: string;
  readonly keys: Keyring;
  readonly #options: WorkspaceOptions;
  #open: { readonly db: Connection; readonly runner: Runner } | undefined;

  constructor(options: WorkspaceOptions) {
    this.database = options.database;
    this.keys = new Keyring(options.vault);
    this.#options = options;
  }

  /** With no episode left `running` by a process that has died. */
  get db(): Connection {
    const { db } = this.#opened();
    releaseLapsedLeases(db);
    return db;
  }

  get runner(): Runner {
    return this.#opened().runner;
  }

  async close(): Promise<void> {
    await this.#open?.runner.stopAll();
    this.#open?.db.close();
  }

  #opened(): { db: Connection; runner: Runner } {
    if (this.#open) return this.#open;
    const { database, create, onFault } = this.#options;
    try {
      const db = new Connection(database, create);
      const runner = new Runner(db, this.keys, (error) => onFault(explainStorage(database, error)));
      return (this.#open = { db, runner });
    } catch (error) {
      throw explainStorage(database, error);
    }
  }
}
