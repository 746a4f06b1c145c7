/** Stores episodes that were played in memory. Each is played again through a session, and so is stored as any other is. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { Simulation } from '../../sim/simulation';
import { explainStorage } from '../../store/faults';
import { getEpisode } from '../../store/lookup';
import { Lease } from '../execution/lease';
import { joinableRun, requireOtherRun, taskEntry } from '../protocol/entry';
import { readStep } from '../protocol/read-step';
import type { Workspace } from '../workspace/workspace';
import { readAction } from './action';
import type { Destination, Finished } from './slots';
import type { TaskPool } from './task-pool';

export class TrainingLog {
  readonly #workspace: Workspace;
  readonly #pool: TaskPool;
  readonly #left: 'abandoned' | 'cancelled';
  readonly #allowed = new Set<string>();
  readonly #waiting: Finished[] = [];

  /** `left` is the outcome of an episode that did not end. */
  constructor(workspace: Workspace, pool: TaskPool, left: 'abandoned' | 'cancelled') {
    this.#workspace = workspace;
    this.#pool = pool;
    this.#left = left;
  }

  /** Throws now what would otherwise be found only when an episode ends. */
  check({ name, failed }: Destination): void {
    const key = JSON.stringify([name, failed?.id]);
    if (this.#allowed.has(key)) return;
    requireOtherRun(joinableRun(this.#workspace.db, name).run, failed);
    this.#allowed.add(key);
  }

  add(episode: Finished): void {
    this.#waiting.push(episode);
  }

  /** Commits what was added, and gives warnings. A job of many hours is not stopped for its log. */
  flush(): string[] {
    return this.#waiting.splice(0).flatMap((episode) => {
      try {
        return this.#workspace.db.write(() => this.#store(episode));
      } catch (error) {
        const fault = explainStorage(this.#workspace.database, error);
        if (!(fault instanceof InputError)) throw error;
        return `An episode of "${episode.name}" was not logged. ${fault.message}`;
      }
    });
  }

  #store({ name, failed, task, scene: number, actions }: Finished): string[] {
    const { db, runner } = this.#workspace;
    const { scene, apartment } = this.#pool.scene(number);
    const proved = {
      task: task as ProvedTask['task'],
      simulation: new Simulation(scene, task),
      apartment,
    };
    const { run, episode } = taskEntry(db, name, proved, failed)();
    const lease = new Lease(db, run.id);
    try {
      const session = runner.openSession(run, getEpisode(db, episode), lease);
      const warnings = actions.flatMap((sent) => {
        const { decision, spending, warnings } = readStep({ ...sent, op: 'step' });
        session.take({ ...decision, ...readAction(sent) }, spending);
        return warnings;
      });
      if (!session.ending) session.end(this.#left);
      return warnings;
    } finally {
      lease.release();
    }
  }
}
