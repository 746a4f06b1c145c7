import { randomUUID } from 'node:crypto';
import type { AgentSpec, Player } from '../../agents/design';
import { createPlayer } from '../../agents/player';
import { designOf } from '../../agents/registry';
import type { Keyring } from '../../models/keys';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { cancelRun } from '../../store/leases';
import { Camera } from '../pictures/camera';
import { runCamera } from '../pictures/run-camera';
import type { ExecutionHooks } from './hooks';
import { Lease } from './lease';
import { playRun } from './play';
import { Session } from './session';

/** A run that is ready to be executed. */
export interface Job {
  readonly spec: AgentSpec;
  /** Stores or reopens it. It is called within the write that takes the run's lease. */
  open(): RunRow;
}

/** The runs that this process is executing. */
export class Runner {
  readonly camera = new Camera();
  readonly #db: Connection;
  readonly #keys: Keyring;
  readonly #hooks: ExecutionHooks;
  readonly #onFault: (error: unknown) => void;
  readonly #active = new Map<string, { readonly lease: Lease; readonly done: Promise<void> }>();

  /** `onFault` hears of what stopped a run other than its endpoint, such as a full disk. */
  constructor(
    db: Connection,
    keys: Keyring,
    hooks: ExecutionHooks,
    onFault: (error: unknown) => void,
  ) {
    this.#hooks = hooks;
    this.#db = db;
    this.#keys = keys;
    this.#onFault = onFault;
  }

  /** Takes all the jobs or none, and answers at once. They are then played one after another. */
  async execute(jobs: readonly Job[]): Promise<RunRow[]> {
    const unloading = new AbortController();
    try {
      const runs = await this.#start(jobs, unloading.signal);
      void Promise.all(runs.map(({ id }) => this.finished(id))).then(() => unloading.abort());
      return runs;
    } catch (error) {
      unloading.abort();
      throw error;
    }
  }

  async #start(jobs: readonly Job[], until: AbortSignal): Promise<RunRow[]> {
    const ready: { job: Job; player: Player }[] = [];
    for (const job of jobs)
      ready.push({
        job,
        player: await createPlayer(job.spec, (endpoint) => this.#keys.keyFor(endpoint), until),
      });
    if (jobs.some(({ spec }) => designOf(spec).needsCamera?.(spec.options)))
      await this.camera.open();

    const db = this.#db;
    const queue = randomUUID();
    const opened = db.write(() =>
      ready
        .map(({ job, player }) => ({ run: job.open(), player }))
        .map((each) => ({ ...each, lease: new Lease(db, each.run.id, queue) })),
    );
    let turn = Promise.resolve();
    for (const { run, player, lease } of opened) {
      const stopped = new Promise((resolve) => lease.signal.addEventListener('abort', resolve));
      const camera = runCamera(db, run.id, this.camera);
      const done = Promise.race([turn, stopped])
        .then(() => playRun({ db, run, player, lease, camera, hooks: this.#hooks }))
        .finally(() => this.#release(run, lease))
        .catch(this.#onFault);
      this.#active.set(run.id, { lease, done });
      turn = turn.then(() => done);
    }
    return opened.map(({ run }) => run);
  }

  /** For an episode whose actions come from a person or an outside agent. */
  openSession(run: RunRow, episode: EpisodeRow, lease: Lease): Session {
    return new Session(this.#db, run, episode, lease.id, this.#hooks.onEnd);
  }

  /** Settles when this process has stopped executing the run. */
  async finished(run: string): Promise<void> {
    await this.#active.get(run)?.done;
  }

  async cancel(run: string): Promise<void> {
    this.#active.get(run)?.lease.stop();
    // An answer that has returned is paid for, and could not be stored once the run is cancelled.
    this.#db.flush();
    cancelRun(this.#db, run);
    await this.finished(run);
  }

  /** Leaves what is unfinished `pending`. */
  async stopAll(): Promise<void> {
    for (const { lease } of this.#active.values()) lease.stop();
    this.#db.flush();
    await Promise.all([...this.#active.values()].map(({ done }) => done));
    await this.camera.close();
  }

  #release(run: RunRow, lease: Lease): void {
    if (this.#active.get(run.id)?.lease === lease) this.#active.delete(run.id);
    lease.release();
  }
}
