/** The episodes that one thread holds, each in a numbered slot. Arguments and results survive structured cloning. */
import { InputError } from '../../base/errors';
import type { FailuresOf } from '../../records/run';
import type { Scene } from '../../sim/scene/scene';
import type { Task } from '../../sim/task/task';
import type { WorldState } from '../../sim/world/state';
import { stateHashOf } from '../execution/state-hash';
import type { SentAction } from './action';
import { simulationBuilder, type Origin } from './origins';
import type { Settings } from './requests';
import { wellFormedJson } from './packed';
import { startRollout, stepRollout, type Rollout, type Timestep } from './rollout';

/** An episode so far. `scene` is its scene's number. */
export interface Played {
  readonly task: Task;
  readonly scene: number;
  readonly actions: readonly SentAction[];
}

/** The run that is to hold an episode, and the run whose failures its task was chosen from. */
export interface Destination {
  readonly name: string;
  readonly failed: FailuresOf | undefined;
}

/** An episode that has ended or was left. */
export type Finished = Played & Destination;

export interface Start {
  readonly slot: number;
  readonly origin: Origin;
  readonly log: Destination | null;
}

export type Move = Start | readonly [slot: number, action: SentAction];

interface Held {
  readonly rollout: Rollout;
  readonly scene: number;
  /** Null if it is not to be logged, or has been. */
  readonly log: Destination | null;
}

function playedOf({ rollout, scene }: Held): Played {
  return { task: rollout.simulation.task, scene, actions: rollout.actions };
}

export class Slots {
  readonly #settings: Settings;
  readonly #build: ReturnType<typeof simulationBuilder>;
  readonly #scenes = new Map<number, Scene>();
  readonly #held = new Map<number, Held>();
  #finished: Finished[] = [];

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#build = simulationBuilder(settings.vary);
  }

  addScene(number: number, scene: Scene): void {
    this.#scenes.set(number, scene);
  }

  /** Gives a JSON list of each slot with its timestep. Text crosses threads much faster than objects do. */
  play(moves: readonly Move[]): string {
    return wellFormedJson(
      moves.map((move) =>
        'origin' in move ? [move.slot, this.#start(move)] : [move[0], this.#step(...move)],
      ),
    );
  }

  /** A copy is not logged, since a search would otherwise count one episode many times. */
  copy(pairs: readonly (readonly [from: number, to: number])[]): void {
    for (const [from, to] of pairs) this.#held.set(to, { ...this.#get(from), log: null });
  }

  read(slot: number): Played & { readonly state: WorldState } {
    const held = this.#get(slot);
    return { ...playedOf(held), state: held.rollout.state };
  }

  load(slot: number, origin: Origin, actions: readonly SentAction[], stateHash: string): void {
    this.#start({ slot, origin, log: null });
    for (const action of actions) this.#step(slot, action);
    if (stateHashOf(this.#get(slot).rollout.state) === stateHash) return;
    this.#held.delete(slot);
    throw new InputError(
      'The pickled episode does not play as it did: its scene has changed. Call reset.',
    );
  }

  /** By default, all of them. */
  drop(slots: readonly number[] = [...this.#held.keys()]): void {
    for (const slot of slots) {
      this.#finish(slot);
      this.#held.delete(slot);
    }
  }

  /** Each is given once. */
  takeFinished(): Finished[] {
    const finished = this.#finished;
    this.#finished = [];
    return finished;
  }

  #get(slot: number): Held {
    const held = this.#held.get(slot);
    if (!held) throw new InputError('No episode is under way. Call reset first.');
    return held;
  }

  #start({ slot, origin, log }: Start): Timestep {
    const scene = this.#scenes.get(origin.scene);
    if (!scene) throw new Error(`Scene ${origin.scene} was not sent to this thread.`);
    const [rollout, timestep] = startRollout(this.#build(origin, scene), this.#settings);
    this.#finish(slot);
    this.#held.set(slot, { rollout, scene: origin.scene, log });
    return timestep;
  }

  #step(slot: number, action: SentAction): Timestep {
    const held = this.#get(slot);
    if (held.rollout.outcome) throw new InputError('The episode has ended. Call reset first.');
    const [rollout, timestep] = stepRollout(held.rollout, action);
    this.#held.set(slot, { ...held, rollout });
    if (rollout.outcome) this.#finish(slot);
    return timestep;
  }

  /** An episode that took no step is not logged. */
  #finish(slot: number): void {
    const held = this.#held.get(slot);
    if (!held?.log || held.rollout.actions.length === 0) return;
    this.#finished.push({ ...playedOf(held), ...held.log });
    this.#held.set(slot, { ...held, log: null });
  }
}
