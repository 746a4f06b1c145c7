/**
 * The solver knows the goal and the state, but acts only through the 21 actions. Its next action
 * depends on the state alone, so taking a plan's first action leaves exactly the rest of that plan.
 */
import type { Command } from '../actions/command';
import { isRefusal } from '../actions/effect';
import { perform } from '../actions/perform';
import { standingPoint } from '../geometry/vector';
import type { Simulation } from '../simulation';
import { roomAt } from '../world/frames';
import type { WorldState } from '../world/state';
import { nextIntent } from './agenda';
import { nextCommand } from './approach';

export const LONGEST_PLAN = 300;

/** Null if the goal is met already, or if no way to it is found. */
export function nextAction(simulation: Simulation, state: WorldState): Command | null {
  const room = roomAt(simulation.scene, standingPoint(state.pose));
  const intent = nextIntent(simulation, state, room.id);
  return intent && nextCommand(simulation.situation(state), intent);
}

/** The next action with the state that it leads to. Null if there is none, or it is refused. */
export function nextStep(
  simulation: Simulation,
  state: WorldState,
): { readonly command: Command; readonly after: WorldState } | null {
  const command = nextAction(simulation, state);
  const result = command && perform(simulation.situation(state), command);
  if (!result || isRefusal(result)) return null;
  return { command, after: simulation.apply(state, result) };
}

/** A plan from this state, or null if none is found. Its length is the steps to go. */
export function solve(simulation: Simulation, from = simulation.start): Command[] | null {
  const plan: Command[] = [];
  for (let state = from; !simulation.isSuccess(state);) {
    const step = plan.length < LONGEST_PLAN ? nextStep(simulation, state) : null;
    if (!step) return null;
    plan.push(step.command);
    state = step.after;
  }
  return plan;
}
