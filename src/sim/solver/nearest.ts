/** Chooses the next intent of a long goal without a search: it belongs to the errand that is soonest done. */
import type { GoalClause } from '../goal/goal';
import { placesOf, plumbingOf } from '../goal/needs';
import { counts, holds, isDue } from '../goal/progress';
import type { SceneObject } from '../scene/scene';
import type { Simulation } from '../simulation';
import { isShutIn, roomOf } from '../world/frames';
import type { WorldState } from '../world/state';
import { isDeferred, needsHand } from './deferral';
import {
  contextOf,
  openObjects,
  wantedClauses,
  waysToFlip,
  type Intent,
  type SearchContext,
} from './intents';

/** More than any one errand costs. */
const SWAP_COST = 10;

/** The intents and changes of room that it takes to act on a place, from a room. */
function costAt({ scene, state }: SearchContext, place: SceneObject, from: string): number {
  const isOff = place.affordance === 'fluid_source' && state.objects[place.id]?.is_on === false;
  return (
    1 +
    Number(roomOf(state.objects, place) !== from) +
    Number(isShutIn(scene, state.objects, place)) +
    Number(isOff)
  );
}

/** What is left of meeting a clause with an object. Each of its intents lowers this, so the choice never leads in a circle. */
function costOf(
  context: SearchContext,
  clause: GoalClause,
  object: SceneObject,
  here: string,
): number {
  const { scene, state } = context;
  const room = roomOf(state.objects, object) ?? here;
  const isHeld = state.holding === object.id;
  // What is true, but came too early, must be undone and done again.
  const again = Number(holds(clause.predicate, object.id, state));
  if (!needsHand(clause))
    return (
      again +
      (isHeld ? 1 : 1 + Number(room !== here) + Number(isShutIn(scene, state.objects, object)))
    );
  const ends = [...placesOf(scene, clause), ...plumbingOf(scene, clause)];
  const delivery = ends.length > 0 ? Math.min(...ends.map((end) => costAt(context, end, room))) : 0;
  const fetching = isHeld ? 0 : costAt(context, object, here);
  // Putting one thing down for another would lose the work of fetching it.
  const swap = isHeld || state.holding === null ? 0 : SWAP_COST;
  return again + swap + fetching + delivery;
}

/** The clause as it is to be met with this object, or null if that has to wait. */
export type Narrowing = (clause: GoalClause, object: SceneObject) => GoalClause | null;

export function nearestIntent(
  simulation: Simulation,
  state: WorldState,
  room: string,
  narrow: Narrowing = (clause) => clause,
): Intent | null {
  const context = contextOf(simulation, state);
  const { goal } = simulation;
  const { progress } = state;
  const wanted = wantedClauses(goal, progress);
  const errands = wanted
    .filter(
      (clause) => isDue(goal, clause, progress) && (!clause.same || counts(clause.same, progress)),
    )
    .flatMap((clause) =>
      openObjects(clause, progress).flatMap((object) => {
        const narrowed = narrow(clause, object);
        return narrowed
          ? { clause, narrowed, object, cost: costOf(context, narrowed, object, room) }
          : [];
      }),
    )
    .sort((a, b) => a.cost - b.cost);
  const isTaken = (clause: GoalClause, object: SceneObject): boolean =>
    'surfaces' in clause.predicate &&
    goal.clauses.some(
      (other) =>
        !other.lasting && 'surfaces' in other.predicate && progress[other.id]?.includes(object.id),
    );

  // A clause that would be undone, or an object that is where another clause wants it, is the last resort.
  for (const isChoosy of [true, false])
    for (const { clause, narrowed, object } of errands) {
      if (isChoosy && (isDeferred(context, wanted, clause, object) || isTaken(clause, object)))
        continue;
      // Another errand may yet make room.
      const places = placesOf(simulation.scene, narrowed);
      if (places.length > 0 && !places.some((place) => context.fits(object, place))) continue;
      const effort = ({ place, action }: Intent): number =>
        (place ? Number(roomOf(state.objects, place) !== room) : 0) +
        Number(action === 'open' || action === 'turn_on');
      const [intent] = waysToFlip(context, narrowed.predicate, object).sort(
        (a, b) => effort(a) - effort(b),
      );
      if (intent) return intent;
    }
  return null;
}
