import type { ProvedTask } from '../../../../src/authoring/prove-task';
import { pick } from '../../../../src/base/seeding';
import type { Command } from '../../../../src/sim/actions/command';
import { standingPoint } from '../../../../src/sim/geometry/vector';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import type { Simulation } from '../../../../src/sim/simulation';
import { findObject, lineage, roomAt, supportOf } from '../../../../src/sim/world/frames';
import type { WorldState } from '../../../../src/sim/world/state';

/** Thrown when the recipe cannot be applied to this task with these random choices. */
export class Misfit extends Error {}

/** Writes a whole episode and gives its onset, or throws a `Misfit`. */
export type Recipe = (draft: Draft) => number | null;

/** An episode being written. Commands past its last step are ignored. */
export class Draft {
  readonly commands: Command[] = [];
  readonly simulation: Simulation;
  readonly planLength: number;
  readonly random: () => number;
  /** The share of steps that are slips. */
  readonly noise: number;
  /** Objects that play no part in the goal, so that touching one cannot change the label. */
  bystanders: readonly SceneObject[];
  state: WorldState;
  /** The goal that the agent works to, and its own view of how far that has come. */
  belief: { readonly simulation: Simulation; state: WorldState } | null = null;

  constructor({ simulation, task }: ProvedTask, random: () => number) {
    const { scene, goal, start } = simulation;
    this.simulation = simulation;
    this.planLength = task.requiredActions.length;
    this.random = random;
    this.noise = 0.05 + 0.15 * random();
    this.state = start;
    const involved = goal.clauses
      .flatMap(({ candidates, predicate }) => [
        ...candidates.flatMap((object) => [object.id, supportOf(start.objects, object)]),
        ...('surfaces' in predicate ? predicate.surfaces : []),
      ])
      .flatMap((id) => findObject(scene, id) ?? [])
      .flatMap((object) => this.family(object));
    this.bystanders = scene.objects.filter((object) => !involved.includes(object));
  }

  get room(): string {
    return roomAt(this.simulation.scene, standingPoint(this.state.pose)).id;
  }

  get rooms(): string[] {
    return this.simulation.scene.rooms.map(({ id }) => id);
  }

  isOver(): boolean {
    return this.commands.length >= this.simulation.limits.maxSteps;
  }

  take(action: Command['action'], target: Command['target'] = null): void {
    if (this.isOver()) return;
    const command = { action, target };
    this.commands.push(command);
    this.state = this.simulation.step(this.state, command).state;
    if (this.simulation.isSuccess(this.state)) throw new Misfit();
    if (this.belief)
      this.belief.state = this.belief.simulation.step(this.belief.state, command).state;
  }

  /** The whole piece of furniture, with all its parts. */
  family(object: SceneObject): SceneObject[] {
    const { scene } = this.simulation;
    const whole = lineage(scene, object).at(-1);
    return scene.objects.filter((other) => lineage(scene, other).at(-1) === whole);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  choose<Item>(items: readonly Item[]): Item {
    const item = pick(this.random, items);
    if (item === undefined) throw new Misfit();
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.between(0, rest.length - 1), 1));
  }
}
