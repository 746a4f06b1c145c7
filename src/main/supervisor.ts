import type { MessagePortMain } from 'electron';
import type { SavedKeys } from '../models/keys';
import { crashLoopGuard } from './crash-loop';
import type { FromWorker, WorkerSetup } from './messages';
import { ServiceThread } from './service-thread';

export interface Listeners {
  onFault(message: string): void;
  onNotice(message: string): void;
  onKeys(keys: SavedKeys): void;
  /** The service keeps crashing. Gives the database to try again with, or nothing to give up. */
  onCrashLoop(reason: string, database: string): Promise<string | undefined>;
}

/** Keeps the service running: after a crash it starts a new thread, with the same database and keys. */
export class Supervisor {
  readonly #listeners: Listeners;
  readonly #isLooping = crashLoopGuard();
  /** Ports of pages that connected after a crash, before the new thread started. */
  readonly #waiting: MessagePortMain[] = [];
  #setup: WorkerSetup;
  #thread: ServiceThread | undefined;

  constructor(first: ServiceThread, setup: WorkerSetup, listeners: Listeners) {
    this.#setup = setup;
    this.#listeners = listeners;
    this.#attach(first);
  }

  connect(port: MessagePortMain): void {
    if (this.#thread) this.#thread.connect(port);
    else this.#waiting.push(port);
  }

  get database(): string {
    return this.#setup.database;
  }

  /** The names of the user's runs that closing would stop. Null if the service is too busy to say. */
  async playing(): Promise<readonly string[] | null> {
    return this.#thread ? this.#thread.playing() : [];
  }

  /** Gives the reason if the database is refused. */
  async switchTo(database: string): Promise<string | null> {
    return this.#thread ? this.#thread.switchTo(database) : 'The workbench’s service has stopped.';
  }

  /** Tells the service whether keys can be saved, which the page shows. */
  setKeepsKeys(keepsKeys: boolean): void {
    this.#setup = { ...this.#setup, keepsKeys };
    this.#thread?.setKeepsKeys(keepsKeys);
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    await thread?.close();
  }

  #attach(thread: ServiceThread): void {
    this.#thread = thread;
    thread.open(this.#setup, (message) => this.#onMessage(message));
    for (const port of this.#waiting.splice(0)) thread.connect(port);
    void thread.ended.then(async (reason) => {
      if (this.#thread === thread) await this.#replace(reason);
    });
  }

  #onMessage(message: FromWorker): void {
    if (message.kind === 'fault') this.#listeners.onFault(message.message);
    else if (message.kind === 'notice') this.#listeners.onNotice(message.message);
    else if (message.kind === 'database')
      this.#setup = { ...this.#setup, database: message.database };
    else {
      this.#setup = { ...this.#setup, keys: message.keys };
      this.#listeners.onKeys(message.keys);
    }
  }

  async #replace(reason: string): Promise<void> {
    this.#thread = undefined;
    const database = this.#isLooping()
      ? await this.#listeners.onCrashLoop(reason, this.#setup.database)
      : this.#setup.database;
    if (database === undefined) return;
    this.#setup = { ...this.#setup, database, playsSamples: false };
    this.#attach(new ServiceThread());
    this.#listeners.onNotice(
      'The workbench’s service crashed, and has been restarted. Every finished step is saved. ' +
        `If a run was playing, press Resume to go on with it.\nThe cause: ${reason}`,
    );
  }
}
