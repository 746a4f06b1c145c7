import type { Command } from '../../../../src/sim/actions/command';
import { isRefusal } from '../../../../src/sim/actions/effect';
import { perform } from '../../../../src/sim/actions/perform';
import { standingPoint } from '../../../../src/sim/geometry/vector';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import type { Simulation } from '../../../../src/sim/simulation';
import { roomAt } from '../../../../src/sim/world/frames';
import type { WorldState } from '../../../../src/sim/world/state';
import type { Dice } from './dice';
import { bystanders } from './lookalikes';

/** Writes a whole episode and gives its onset, or gives false if the task does not suit it. */
export type Recipe = (draft: Draft) => number | null | false;

/** An episode as it is written. It declines any step that would meet the goal. */
export class Draft {
  readonly simulation: Simulation;
  readonly dice: Dice;
  readonly bystanders: readonly SceneObject[];
  readonly commands: Command[] = [];
  /** The chance of a slip before each deliberate step. */
  readonly noise: number;
  state: WorldState;
  /** Ids that no step may have as its target. */
  barred: readonly string[] = [];
  /** The step at which the fault is to show, which no slip may take. */
  onset: number | null = null;

  constructor(simulation: Simulation, dice: Dice) {
    this.simulation = simulation;
    this.dice = dice;
    this.bystanders = bystanders(simulation);
    this.noise = dice.between(3, 28) / 100;
    this.state = simulation.start;
  }

  get stepsLeft(): number {
    return this.simulation.limits.maxSteps - this.commands.length;
  }

  get room(): string {
    return roomAt(this.simulation.scene, standingPoint(this.state.pose)).id;
  }

  beginFault(): number {
    this.onset = this.commands.length + 1;
    return this.onset;
  }

  wouldRefuse(command: Command): boolean {
    return isRefusal(perform(this.simulation.situation(this.state), command));
  }

  /** Whether the step was written. One that the world refuses is written too. */
  take(action: string | null, target: Command['target'] = null): boolean {
    if (this.stepsLeft === 0 || this.barred.includes(String(target))) return false;
    const result = perform(this.simulation.situation(this.state), { action, target });
    const state = isRefusal(result) ? this.state : this.simulation.apply(this.state, result);
    if (this.simulation.isSuccess(state)) return false;
    this.state = state;
    this.commands.push({ action, target });
    return true;
  }
}
