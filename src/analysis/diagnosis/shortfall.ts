/** How an episode's last state differs from what its goal asks for, in plain sentences. */
import { capitalised } from '../../base/format';
import type { GoalClause } from '../../sim/goal/goal';
import { placesOf } from '../../sim/goal/needs';
import { disagreeing, holds, meeting } from '../../sim/goal/progress';
import { sideEffects } from '../../sim/goal/side-effects';
import { FLAGS, type Scene, type SceneObject } from '../../sim/scene/scene';
import { findObject, getObject } from '../../sim/world/frames';
import type { Change } from '../../sim/world/state';
import { stateWord } from '../../sim/world/state-words';
import { eventOn } from '../stages/evidence';
import type { Loss } from '../stages/stages';
import { shortfalls } from '../stages/unmet';
import { listed, spoken, type Remark } from './remark';
import type { Trace } from './trace';
import { atSurface, nameOf, whereabouts } from './world-words';

export interface UnmetClause extends Remark, Loss {
  readonly clause: string;
}

/** The last step after which it was in view: 0 for the start, and -1 for never. */
function lastSeen({ start, steps }: Trace, { id }: SceneObject): number {
  return [start, ...steps].findLastIndex(({ visible }) => visible.includes(id));
}

function conditionOf(scene: Scene, clause: GoalClause): string {
  const { predicate } = clause;
  switch (predicate.kind) {
    case 'visited':
      return 'visited';
    case 'holding':
      return predicate.value ? 'held' : 'put down';
    case 'on_top_of':
    case 'inside':
      return listed(
        placesOf(scene, clause).map((place) => atSurface(scene, place)),
        'or',
      );
    default:
      return stateWord(predicate.kind, predicate.value);
  }
}

/** Such as "the goal needs the cup that is full, and this is another cup". */
function nameSharedObject({ simulation: { scene }, end }: Trace, { same }: GoalClause): string {
  if (!same) return 'the goal does not count it';
  const [only, other] = new Set(same.candidates.map((object) => spoken(object.class)));
  const noun = only && !other ? only : 'object';
  const [verb, condition] = [same.lasting ? 'was' : 'is', conditionOf(scene, same)];
  return meeting(same, end.progress).length > 0
    ? `the goal needs the ${noun} that ${verb} ${condition}, and this is another ${noun}`
    : `the goal needs one that ${verb} also ${condition}`;
}

function mismatch(trace: Trace, clause: GoalClause, object: SceneObject): string {
  const { simulation, steps, end } = trace;
  const { scene } = simulation;
  const { predicate } = clause;
  const name = nameOf(scene, object);
  const isUncounted =
    predicate.kind === 'visited'
      ? steps.some(
          (step) =>
            step.object === object &&
            !step.reason &&
            (step.verb === 'move_to' || step.verb === 'highlight'),
        )
      : holds(predicate, object.id, end);
  const because =
    clause.after.length > 0
      ? 'too early: something else had to come first'
      : nameSharedObject(trace, clause);
  const where = whereabouts(scene, end, object);
  switch (predicate.kind) {
    case 'visited':
      return isUncounted ? `${name} was visited, but ${because}` : `${name} was never visited`;
    case 'holding':
      if (isUncounted) return `${name} is ${where}, but ${because}`;
      return `${name} is ${where}, ${predicate.value ? 'not in the hand' : 'not put down'}`;
    case 'on_top_of':
    case 'inside':
      return `${name} is ${where}, ${isUncounted ? `but ${because}` : `not ${conditionOf(scene, clause)}`}`;
    default: {
      const wanted = stateWord(predicate.kind, predicate.value);
      return isUncounted
        ? `${name} is ${wanted}, but ${because}`
        : `${name} is ${stateWord(predicate.kind, !predicate.value)}, not ${wanted}`;
    }
  }
}

function sentenceFor(trace: Trace, clause: GoalClause, object: SceneObject): Remark {
  const seen = lastSeen(trace, object);
  const undone = trace.steps.findLast(
    ({ before, after }) =>
      before.progress[clause.id]?.includes(object.id) &&
      !after.progress[clause.id]?.includes(object.id),
  );
  const lastView =
    seen < 0
      ? 'it was never in view'
      : seen === trace.steps.length
        ? 'it is in view after the last step'
        : `it was last seen at ${seen === 0 ? 'the start' : `step ${seen}`}`;
  const parts = [
    mismatch(trace, clause, object),
    undone &&
      `${eventOn(trace, undone, object.id) ? 'an event at ' : ''}step ${undone.index} undid it`,
    lastView,
  ];
  const text = parts.filter(Boolean).join('; ');
  return {
    text: `${text.startsWith('the ') ? capitalised(text) : text}.`,
    steps: [...new Set([...(undone ? [undone.index] : []), ...(seen > 0 ? [seen] : [])])],
  };
}

export function unmetClauses(trace: Trace): UnmetClause[] {
  const isSplit = disagreeing(trace.simulation.goal, trace.end.progress).length > 0;
  return shortfalls(trace).map(({ clause, object, loss }) => ({
    ...loss,
    clause: clause.id,
    ...(isSplit
      ? { text: 'Every clause is met, but not by the same object.', steps: [] }
      : sentenceFor(trace, clause, object)),
  }));
}

/** The changes that stand at the end, and that the goal never asked for. */
export function unaskedChanges({ simulation, steps, end }: Trace): Remark[] {
  const { scene, goal, start } = simulation;
  // What was asked for, but done too early, is told with the unmet clauses.
  const isAsked = ({ object, field }: Change): boolean =>
    goal.clauses.some(
      ({ predicate, candidates }) =>
        candidates.some(({ id }) => id === object) &&
        holds(predicate, object, end) &&
        field === ('surfaces' in predicate ? 'on_top_of' : predicate.kind),
    );
  // A step's delta leaves out what events did.
  const isOwn = ({ object, field }: Change): boolean =>
    !end.challenge ||
    steps.some(({ delta }) => delta.some((each) => each.object === object && each.field === field));
  const unasked = sideEffects(scene, goal, start, end).filter(
    (change) => !isAsked(change) && isOwn(change),
  );
  return unasked.map(({ object: id, field, from, to }) => {
    const object = getObject(scene, id);
    const flag = FLAGS.find((each) => each === field);
    const origin = findObject(scene, String(from));
    const change = flag
      ? `was left ${stateWord(flag, to === true)}`
      : `was ${origin ? `${atSurface(scene, origin)}, and ` : 'moved, and '}is ${whereabouts(scene, end, object)}`;
    const step = steps.findLast(({ delta }) =>
      delta.some((each) => each.object === id && each.field === field),
    );
    return {
      text: `${nameOf(scene, object).replace(/^the/, 'The')} ${change}.`,
      steps: step ? [step.index] : [],
    };
  });
}
