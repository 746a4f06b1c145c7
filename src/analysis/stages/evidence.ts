/** When the agent of a challenge task could have known a fact, and where it could have looked. */
import { describeObject, isShownBy, isTrue } from '../../sim/challenge/conditions';
import { eventsAt } from '../../sim/challenge/events';
import { holds } from '../../sim/goal/progress';
import { listOf } from '../../sim/goal/resolve-clause';
import type { SceneObject } from '../../sim/scene/scene';
import type { Condition, TaskEvent } from '../../sim/task/challenge';
import { getObject, roomOf } from '../../sim/world/frames';
import { listed, spoken } from '../diagnosis/remark';
import type { Trace, TracedStep } from '../diagnosis/trace';
import { atSurface, whereabouts } from '../diagnosis/world-words';
import { positionsOf } from './pursuit';
import type { Cue } from './stages';

export type Evidence = Pick<Cue, 'facts' | 'knownAt' | 'lookIn'>;

/** The last of this step's events that changed the object. */
export function eventOn(
  { simulation }: Trace,
  step: TracedStep,
  id: string,
): TaskEvent | undefined {
  if (step.before.objects[id] === step.after.objects[id]) return undefined;
  return eventsAt(simulation, step.index, step.reason ? null : step).findLast(
    ({ set = {}, flip = [] }) => id in set || flip.includes(id),
  );
}

/** The last step, up to `at`, that turned the condition true or false. */
export function lastChange(
  { simulation, steps }: Trace,
  condition: Condition,
  at: number,
): TracedStep | undefined {
  return steps.findLast(
    ({ index, before, after }) =>
      index <= at && isTrue(simulation, before, condition) !== isTrue(simulation, after, condition),
  );
}

/** The condition says only that something which the goal asks for has not been done, which takes no looking. */
function isUndoneErrand({ simulation }: Trace, condition: Condition): boolean {
  const { object, on_top_of, not, atStart } = condition;
  return (
    !atStart &&
    simulation.goal.clauses.some(
      ({ predicate, candidates }) =>
        candidates.some(({ id }) => id === object) &&
        !holds(predicate, object, simulation.start) &&
        ('surfaces' in predicate
          ? !!not && predicate.surfaces.every((id) => listOf(on_top_of).includes(id))
          : predicate.kind in condition),
    )
  );
}

/** Null if it was never in view. No change is hidden: the agent made it, or was told of the event that did. */
function knownSince(trace: Trace, condition: Condition, at: number, slip: number): number | null {
  const change = lastChange(trace, condition, at);
  const changedAt = change && change.index < slip ? change.index : 0;
  // To know how a flip left it, the agent must have seen it at some time.
  const isTold =
    change && !eventOn(trace, change, condition.object)?.flip?.includes(condition.object);
  if (isTold || condition.asked !== undefined || condition.holding !== undefined) return changedAt;
  if (!change && isUndoneErrand(trace, condition)) return 0;
  // Surfaces that a thing is not on may be seen one after another.
  const seen = new Set<string>();
  const shown = positionsOf(trace).find(({ index, state, visible }) => {
    for (const id of visible) seen.add(id);
    return index < slip && isShownBy(state, condition, (id) => seen.has(id));
  });
  return shown ? Math.max(shown.index, changedAt) : null;
}

/** Of more surfaces than this, only the rooms are named. */
const MOST_PLACES = 2;

/** That a thing is on none of some surfaces shows at those surfaces. */
function placesToLook(trace: Trace, condition: Condition, slip: number): string[] {
  const { scene, start } = trace.simulation;
  const inRoom = (object: SceneObject): string =>
    `in the ${spoken(roomOf(start.objects, object) ?? '')}`;
  const surfaces = listOf(condition.on_top_of);
  if (
    surfaces.length === 0 ||
    surfaces.includes(start.objects[condition.object]?.on_top_of ?? '')
  ) {
    const object = getObject(scene, condition.object);
    return [[...new Set([whereabouts(scene, start, object), inRoom(object)])].join(', ')];
  }
  const before = positionsOf(trace).slice(0, slip);
  const unseen = surfaces
    .filter((id) => !before.some(({ visible }) => visible.includes(id)))
    .map((id) => getObject(scene, id));
  return unseen.map((surface) =>
    unseen.length > MOST_PLACES
      ? inRoom(surface)
      : `${atSurface(scene, surface)}, ${inRoom(surface)}`,
  );
}

function factOf(trace: Trace, condition: Condition, at: number): string {
  const { scene, start } = trace.simulation;
  const { object, asked, not, atStart } = condition;
  if (asked !== undefined) return `${object} has ${asked === !not ? '' : 'not '}been asked about`;
  const state = (atStart ? undefined : positionsOf(trace)[at]?.state) ?? start;
  const change = lastChange(trace, condition, at);
  const event = change && eventOn(trace, change, object);
  const cause = event?.say || !event?.text ? '' : ` (“${event.text}”)`;
  const since = event ? ` since step ${change.index}${cause}` : '';
  return `${describeObject(scene, state, condition)}${atStart ? ' at the start' : since}`;
}

/** Of conditions as they stood after the step `at`, for a slip at the step `slip`. */
export function evidenceOf(
  trace: Trace,
  conditions: readonly Condition[],
  at: number,
  slip: number,
): Evidence {
  const known = conditions.map((condition) => knownSince(trace, condition, at, slip));
  const unseen = conditions.filter((_, place) => known[place] === null);
  const facts = new Set(conditions.map((condition) => factOf(trace, condition, at)));
  return {
    facts: [...facts].join('; ') || null,
    knownAt: unseen.length > 0 ? null : Math.max(0, ...known.map((step) => step ?? 0)),
    lookIn: listed(unseen.flatMap((condition) => placesToLook(trace, condition, slip))) || null,
  };
}
