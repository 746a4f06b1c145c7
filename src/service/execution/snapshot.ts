/** What is stored of a state, for a step and for its episode. */
import { mean } from '../../analysis/statistics';
import type { GoalStatus } from '../../records/episode';
import type { Snapshot } from '../../records/step';
import { counts, metIds } from '../../sim/goal/progress';
import { sideEffects } from '../../sim/goal/side-effects';
import { Simulation } from '../../sim/simulation';
import type { Observation } from '../../sim/world/observation';
import type { WorldState } from '../../sim/world/state';
import { stateHashOf } from './state-hash';

export function snapshotOf(
  simulation: Simulation,
  state: WorldState,
  { room, visible }: Observation,
): Snapshot {
  return {
    room,
    visible: visible.map(({ id }) => id),
    near: visible.filter(({ near }) => near).map(({ id }) => id),
    met: metIds(simulation.goal, state.progress),
    stateHash: stateHashOf(state),
  };
}

/** For each clause that was not met at the start, whether it is now. */
export function clausesMet({ goal, start }: Simulation, state: WorldState): boolean[] {
  const met = metIds(goal, state.progress);
  return goal.elements
    .filter((element) => !counts(element, start.progress))
    .map(({ id }) => met.includes(id));
}

export function goalStatusOf(simulation: Simulation, state: WorldState): GoalStatus {
  const { scene, goal, start } = simulation;
  return {
    goalShare: mean(clausesMet(simulation, state).map(Number)),
    sideEffects: sideEffects(scene, goal, start, state).length,
  };
}
