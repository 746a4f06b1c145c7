/** The tasks and scenes that a process's episodes come from. Each is read and proved once, so an edit does not reach a running job. */
import { LRUCache } from 'lru-cache';
import { loadScene, requireScene } from '../../authoring/load-scene';
import { sourceOfValue, type ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import type { FailuresOf } from '../../records/run';
import type { Scene } from '../../sim/scene/scene';
import { apartmentFor } from '../tasks/challenges';
import { prove, provedSelection } from '../tasks/prove';
import { failuresIn, type HasDatabase } from '../tasks/select';
import type { Origin } from './origins';
import type { Listing, Reset, Settings } from './requests';

/** A caller may bring a new whole task to every reset. */
const WHOLE_TASKS = 256;

interface Listed {
  readonly key: string;
  readonly tasks: readonly ProvedTask[];
  readonly failed: FailuresOf | undefined;
}

export class TaskPool {
  readonly #workspace: HasDatabase;
  readonly #isVaried: boolean;
  readonly #selections = new Map<string, Listed>();
  readonly #wholeTasks = new LRUCache<string, Listed>({ max: WHOLE_TASKS });
  readonly #scenes: { readonly scene: Scene; readonly apartment: string }[] = [];

  constructor(workspace: HasDatabase, { vary }: Settings) {
    this.#workspace = workspace;
    this.#isVaried = vary.length > 0;
  }

  async list({ task, only }: Listing): Promise<Listed> {
    const isSelection = typeof task === 'string';
    const key = isSelection ? JSON.stringify([task, only]) : hashOf(task);
    const cache = isSelection ? this.#selections : this.#wholeTasks;
    const known = cache.get(key);
    if (known) return known;

    if (!isSelection && only !== null)
      throw new InputError('"only" narrows a selection, and "task" is one whole task.');
    const tasks = isSelection
      ? await provedSelection(this.#workspace, { tasks: task, only: only ?? undefined })
      : [await prove(sourceOfValue('task', task))];
    const challenge = this.#isVaried && tasks.find((each) => each.task.tier === 'challenge');
    if (challenge)
      throw new InputError(
        `${challenge.task.id} is a challenge task, which "vary" could make unfair. Give "family" to draw fresh ones.`,
      );
    const failed = isSelection
      ? failuresIn(this.#workspace, { tasks: task, only: only ?? undefined })
      : undefined;
    const listed = { key, tasks, failed };
    cache.set(key, listed);
    return listed;
  }

  async originOf({ from, seed }: Reset): Promise<Origin> {
    if ('family' in from) {
      const apartment = apartmentFor(seed);
      const scene = this.#numberOf(loadScene(requireScene(apartment)), apartment);
      return { ...from, seed, scene, key: JSON.stringify([from, seed]) };
    }
    const { key, tasks } = await this.list(from);
    const proved = tasks[from.place];
    if (!proved)
      throw new InputError('The selection has lost tasks since this environment was made.');
    const variation = this.#isVaried ? seed : null;
    return this.#origin(proved, `${key} ${from.place} ${variation}`, variation);
  }

  /** A pickled episode's task, which is varied already. */
  async originOfSaved(task: object): Promise<Origin> {
    return this.#origin(await prove(sourceOfValue('task', task)), hashOf(task), null);
  }

  /** By the number that an origin gave. */
  scene(number: number): { readonly scene: Scene; readonly apartment: string } {
    const found = this.#scenes[number];
    if (!found) throw new Error(`There is no scene ${number}.`);
    return found;
  }

  #origin({ task, simulation, apartment }: ProvedTask, key: string, seed: number | null): Origin {
    return { key, task, seed, scene: this.#numberOf(simulation.scene, apartment) };
  }

  #numberOf(scene: Scene, apartment: string): number {
    const number = this.#scenes.findIndex((each) => each.scene === scene);
    return number >= 0 ? number : this.#scenes.push({ scene, apartment }) - 1;
  }
}
