import { obstaclesOf } from '../challenge/obstacles';
import { standingPoint } from '../geometry/vector';
import type { Simulation } from '../simulation';
import { roomAt, roomOf } from '../world/frames';
import type { WorldState } from '../world/state';
import { intentsFor, type Intent } from './intents';
import { nextIntent } from './solver';

/**
 * A room in which something can be done for the goal now. `guess` is returned if it is one, since
 * an agent may take the clauses in another order than the solver would.
 */
export function rightRoom(simulation: Simulation, state: WorldState, guess: string | null): string {
  const { scene, goal } = simulation;
  const here = roomAt(scene, standingPoint(state.pose)).id;
  const roomFor = (intent: Intent | null): string =>
    (intent?.place && roomOf(state.objects, intent.place)) ?? here;
  // In a task that cannot be done, the only thing to do is to see why.
  const isPossible = obstaclesOf(simulation).length === 0;
  const rooms = (isPossible ? intentsFor({ scene, goal, state, fits: () => true }) : [])
    .filter(({ place }) => place)
    .map(roomFor);
  return guess !== null && rooms.includes(guess)
    ? guess
    : roomFor(nextIntent(simulation, state, here));
}
