/**
 * The expert knows what the instruction means, and of the world only what it has observed or been told. No event is hidden, so
 * once it has seen all that the task names, the solver's view of those things is its own, and the solver acts for it.
 */
import { memo } from '../../base/memo';
import type { Command } from '../actions/command';
import { hasSeenWhy } from '../challenge/obstacles';
import { standingPoint } from '../geometry/vector';
import { placesOf } from '../goal/needs';
import { listOf } from '../goal/resolve-clause';
import type { SceneObject } from '../scene/scene';
import type { Simulation } from '../simulation';
import { nextCommand } from '../solver/approach';
import { mostUrgent, urgentErrand } from '../solver/challenge/errands';
import { WAIT } from '../solver/challenge/policy';
import { nextAction } from '../solver/solver';
import type { Condition } from '../task/challenge';
import { getObject, roomAt } from '../world/frames';
import { inspectAny, lookFor, type Searcher } from './search';

const namedIn = memo(({ scene, goal, task }: Simulation) => ({
  objects: [
    ...new Set(
      goal.clauses.flatMap((clause) => [...clause.candidates, ...placesOf(scene, clause)]),
    ),
  ],
  conditions: [
    ...(task.obstacles ?? []).flatMap(({ when }) => when),
    ...(task.rules ?? []).flatMap(({ never }) => never.flatMap((breach) => breach.while ?? [])),
  ].filter(({ asked }) => asked === undefined),
  /** The step until which the person has said that the goal may change, or else that of the last change. */
  lastWord: Math.max(
    0,
    ...(task.rules ?? []).flatMap(({ never }) =>
      never.map(({ action, until = 0 }) => (action === 'done' ? until : 0)),
    ),
    ...(task.events ?? []).map(({ at = 0, clauses }) => (clauses ? at : 0)),
  ),
}));

/** What must still be seen, and the surfaces that must still be gone up to, before every condition is settled. */
function unknownTo({ simulation, knowledge }: Searcher): {
  objects: SceneObject[];
  surfaces: SceneObject[];
} {
  const { objects, conditions } = namedIn(simulation);
  const { seen, inspected, leads } = knowledge;
  const open = conditions.filter(({ object }) => !seen.has(object));
  const toObjects = (ids: readonly string[]): SceneObject[] =>
    [...new Set(ids)].map((id) => getObject(simulation.scene, id));
  // Where a thing lay at the start is settled by the places too. Any other condition needs the thing itself.
  const isOfPlace = ({ on_top_of, object }: Condition): boolean =>
    !!on_top_of && !objects.some(({ id }) => id === object);
  const stated = (simulation.task.obstacles ?? [])
    .flatMap(({ when }) => when)
    .filter(({ object }) => !seen.has(object));
  const surfaces = toObjects([
    ...[...open.filter(isOfPlace), ...stated]
      .flatMap(({ on_top_of }) => listOf(on_top_of))
      .filter((id) => !inspected.has(id)),
    ...[...leads].filter(([id]) => !seen.has(id)).map(([, surface]) => surface),
  ]);
  const things = [
    ...objects,
    ...toObjects(open.filter((each) => !isOfPlace(each)).map(({ object }) => object)),
  ];
  return { objects: things.filter(({ id }) => !seen.has(id)), surfaces };
}

/** A thing lies where the expert has looked and not seen it. A careful agent would be misled too. */
function isMisled({ simulation, knowledge }: Searcher): boolean {
  return namedIn(simulation).conditions.some(
    ({ object, on_top_of }) =>
      !knowledge.seen.has(object) &&
      listOf(on_top_of).includes(simulation.start.objects[object]?.on_top_of ?? ''),
  );
}

/** Null if it gives up. */
export function expertAction(searcher: Searcher): Command | null {
  const { simulation, state, knowledge } = searcher;
  if (hasSeenWhy(simulation, state)) return { action: 'cannot', target: null };

  const urgent = mostUrgent(simulation, state);
  if (urgent && !knowledge.seen.has(urgent.id)) return lookFor(searcher, [urgent]);
  const errand = urgentErrand(
    simulation,
    state,
    roomAt(simulation.scene, standingPoint(state.pose)).id,
  );
  if (errand) return nextCommand(simulation.situation(state), errand);

  const isWaiting = (state.challenge?.clock ?? 0) < namedIn(simulation).lastWord;
  const { objects, surfaces } = unknownTo(searcher);
  if (objects.length + surfaces.length > 0) {
    const holders = surfaces.map((surface) =>
      getObject(simulation.scene, surface.enclosedBy ?? surface.id),
    );
    const unseen = [...objects, ...holders.filter(({ id }) => !knowledge.seen.has(id))];
    return inspectAny(searcher, surfaces) ?? lookFor(searcher, unseen);
  }
  if (isWaiting) return WAIT;
  return isMisled(searcher) ? null : nextAction(simulation, state);
}
