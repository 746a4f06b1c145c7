import type { Outcome } from '../../analysis/outcome';
import type { Simulation } from '../../sim/simulation';
import type { WorldState } from '../../sim/world/state';

/** How the simulator ends an episode that is in this state after so many steps. Null while it goes on. */
export function outcomeAt(
  simulation: Simulation,
  state: WorldState,
  steps: number,
): Outcome | null {
  return simulation.endingOf(state) ?? (steps >= simulation.limits.maxSteps ? 'step_limit' : null);
}
