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

export function goalStatusOf({ scene, goal, start }: Simulation, state: WorldState): GoalStatus {
  const wanted = goal.elements.filter((element) => !counts(element, start.progress));
  const met = metIds(goal, state.progress);
  return {
    goalShare: mean(wanted.map(({ id }) => Number(met.includes(id)))),
    sideEffects: sideEffects(scene, goal, start, state).length,
  };
}
