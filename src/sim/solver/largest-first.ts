/** As the nearest errand first, but a thing waits for any larger one that is bound for the same surface. */
import { placesOf } from '../goal/needs';
import { footprintOf } from '../scene/bounds';
import type { Simulation } from '../simulation';
import type { WorldState } from '../world/state';
import { openObjects, wantedClauses, type Intent } from './intents';
import { nearestIntent } from './nearest';

export function largestFirstIntent(
  simulation: Simulation,
  state: WorldState,
  room: string,
): Intent | null {
  const { scene, goal } = simulation;
  const largest = new Map<string, number>();
  for (const clause of wantedClauses(goal, state.progress))
    for (const { id } of placesOf(scene, clause))
      largest.set(
        id,
        Math.max(largest.get(id) ?? 0, ...openObjects(clause, state.progress).map(footprintOf)),
      );
  const inTurn = nearestIntent(simulation, state, room, (clause, object) =>
    state.holding === object.id ||
    placesOf(scene, clause).every(({ id }) => footprintOf(object) >= (largest.get(id) ?? 0))
      ? clause
      : null,
  );
  // The larger thing may itself wait for a smaller one.
  return inTurn ?? nearestIntent(simulation, state, room);
}
