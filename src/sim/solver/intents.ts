/** What is worth doing next for a goal, leaving out how to get there. */
import type { ActionName } from '../actions/table';
import { isChoice, type Goal, type GoalClause, type Predicate } from '../goal/goal';
import { counts, disagreeing, holds, isDue, meeting } from '../goal/progress';
import type { Scene, SceneObject } from '../scene/scene';
import type { Simulation } from '../simulation';
import { enclosureOf, getObject, isShutIn, roomOf } from '../world/frames';
import { hasFreeSpot } from '../world/placement';
import type { GoalProgress, WorldState } from '../world/state';

export interface Intent {
  readonly action: ActionName;
  readonly target: SceneObject | null;
  /** What the agent has to be at: the target, or for `fill` the source. Null for anywhere. */
  readonly place: SceneObject | null;
}

export interface SearchContext {
  readonly scene: Scene;
  readonly goal: Goal;
  readonly state: WorldState;
  readonly fits: (object: SceneObject, surface: SceneObject) => boolean;
}

/** Whether an object fits on a surface is judged by this state, and asked once. */
export function contextOf(
  { scene, goal }: Pick<Simulation, 'scene' | 'goal'>,
  state: WorldState,
): SearchContext {
  const fitting = new Map<string, boolean>();
  const fits = (object: SceneObject, surface: SceneObject): boolean => {
    const key = `${object.id} ${surface.id}`;
    const answer = fitting.get(key) ?? hasFreeSpot(scene, state.objects, object, surface);
    fitting.set(key, answer);
    return answer;
  };
  return { scene, goal, state, fits };
}

const PUT_DOWN: Intent = { action: 'drop_held', target: null, place: null };

/** The intent, or before it the opening of whatever shuts its place in. */
export function intentAt(
  { scene, state }: SearchContext,
  action: ActionName,
  target: SceneObject,
  place = target,
): Intent {
  const enclosure =
    isShutIn(scene, state.objects, place) && enclosureOf(scene, state.objects, place);
  if (!enclosure) return { action, target, place };
  const door = getObject(scene, enclosure);
  return { action: 'open', target: door, place: door };
}

/** Gets the object into the hand, and once it is there does one of `uses`. */
function withInHand(context: SearchContext, object: SceneObject, uses: () => Intent[]): Intent[] {
  const { holding } = context.state;
  if (holding === object.id) return uses();
  return [holding === null ? intentAt(context, 'pick_up', object) : PUT_DOWN];
}

/** The first of each group of objects that are alike in place and state, and so equally good. */
function distinct(
  { scene, goal, state }: SearchContext,
  objects: readonly SceneObject[],
): SceneObject[] {
  if (objects.length < 2) return [...objects];
  const likeness = (object: SceneObject): string => {
    const roles = goal.clauses.map(({ id, predicate, candidates }) =>
      candidates.includes(object)
        ? [holds(predicate, object.id, state), state.progress[id]?.includes(object.id)]
        : 0,
    );
    return String([
      roomOf(state.objects, object),
      isShutIn(scene, state.objects, object),
      object.class,
      roles,
    ]);
  };
  return [...Map.groupBy(objects, likeness).values()].flatMap((group) => group.slice(0, 1));
}

/** With a tap running that the goal does not ask for, no second one is turned on. */
function fillings(context: SearchContext, container: SceneObject): Intent[] {
  const { scene, goal, state } = context;
  const sources = scene.objects.filter((source) => source.affordance === 'fluid_source');
  const isSpare = (source: SceneObject): boolean =>
    state.objects[source.id]?.is_on === true &&
    !goal.clauses.some(({ candidates }) => candidates.includes(source));
  return sources.flatMap((source) => {
    if (state.objects[source.id]?.is_on !== false)
      return intentAt(context, 'fill', container, source);
    return sources.some(isSpare) ? [] : intentAt(context, 'turn_on', source);
  });
}

function emptyings(context: SearchContext): Intent[] {
  const { scene, state } = context;
  const drains = scene.objects.filter((object) => object.drains);
  const empty = scene.objects.filter((object) => state.objects[object.id]?.is_filled === false);
  return distinct(context, drains.length > 0 ? drains : empty).map((target) =>
    intentAt(context, 'pour', target),
  );
}

/** The ways to change a predicate's truth. One that is true, but came too early, must be undone first. */
export function waysToFlip(
  context: SearchContext,
  predicate: Predicate,
  object: SceneObject,
): Intent[] {
  const { scene, state } = context;
  const now = state.objects[object.id];
  switch (predicate.kind) {
    case 'visited':
      return [intentAt(context, state.holding === object.id ? 'highlight' : 'move_to', object)];
    case 'is_open':
      return [intentAt(context, now?.is_open ? 'close' : 'open', object)];
    case 'is_on':
      return [intentAt(context, now?.is_on ? 'turn_off' : 'turn_on', object)];
    case 'holding':
      return withInHand(context, object, () => [PUT_DOWN]);
    case 'is_filled':
      return withInHand(context, object, () =>
        now?.is_filled ? emptyings(context) : fillings(context, object),
      );
    default:
      return withInHand(context, object, () => {
        const surfaces = predicate.surfaces.map((id) => getObject(scene, id));
        const roomy = surfaces.filter((surface) => context.fits(object, surface));
        return distinct(context, roomy).map((surface) => intentAt(context, 'place_on', surface));
      });
  }
}

/** The objects that could take a clause further. */
export function openObjects(clause: GoalClause, progress: GoalProgress): SceneObject[] {
  const shared = clause.same && counts(clause.same, progress) ? meeting(clause.same, progress) : [];
  const open = clause.candidates.filter(({ id }) => !progress[clause.id]?.includes(id));
  const preferred = open.filter(({ id }) => shared.includes(id));
  return preferred.length > 0 ? preferred : open;
}

function waysToAdvance(context: SearchContext, clause: GoalClause): Intent[] {
  const objects = distinct(context, openObjects(clause, context.state.progress));
  return objects.flatMap((object) => waysToFlip(context, clause.predicate, object));
}

/** The unmet clauses, with all that they wait for. */
export function wantedClauses(goal: Goal, progress: GoalProgress): GoalClause[] {
  const wanted = new Set([
    ...goal.elements.filter((element) => !counts(element, progress)),
    ...disagreeing(goal, progress),
  ]);
  // The set grows as it is walked, to take in all that the unmet elements wait for.
  for (const element of wanted) {
    const needs = isChoice(element)
      ? element.alternatives.flat()
      : [element.same, ...element.after.map((id) => goal.byId.get(id))];
    for (const need of needs) if (need && !counts(need, progress)) wanted.add(need);
  }
  return goal.clauses.filter((clause) => wanted.has(clause));
}

export function intentsFor(context: SearchContext): Intent[] {
  const { goal, state } = context;
  return wantedClauses(goal, state.progress)
    .filter((clause) => isDue(goal, clause, state.progress))
    .flatMap((clause) => waysToAdvance(context, clause));
}
