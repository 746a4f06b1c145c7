import { memo } from '../../base/memo';
import { placesOf } from '../../sim/goal/needs';
import type { SceneObject } from '../../sim/scene/scene';
import { findObject, supportOf, wholeOf } from '../../sim/world/frames';
import type { Trace, TracedStep } from '../diagnosis/trace';
import { wordingDetail } from './omissions';
import { subjectOf, type Pursuit } from './pursuit';
import type { Event, StageRule } from './rule';
import { isCalledFor } from './useful-steps';

/** Going to the furniture that a goal's object is on or part of, or to a place for it, is no mistake. */
function isOnTheWay(
  { simulation: { scene, goal } }: Trace,
  step: TracedStep,
  target: SceneObject,
): boolean {
  const whole = wholeOf(scene, target);
  return goal.clauses
    .flatMap((clause) => [...clause.candidates, ...placesOf(scene, clause)])
    .flatMap((object) => [
      object,
      findObject(scene, supportOf(step.before.objects, object)) ?? object,
    ])
    .some((object) => wholeOf(scene, object) === whole);
}

/** An agent that walks up to more stray objects than this is searching, and has not mistaken one for the goal's. */
const MOST_MISTAKEN = 2;

const isSearching = memo((trace: Trace): boolean => {
  const strays = trace.steps.filter(
    (step) =>
      step.verb === 'move_to' &&
      !step.reason &&
      step.object &&
      !isOnTheWay(trace, step, step.object),
  );
  return new Set(strays.map(({ object }) => object)).size > MOST_MISTAKEN;
});

/** Pouring into a container fills it, as `fill` does. */
function fillsByPouring({ verb }: Pursuit, step: TracedStep): boolean {
  return verb === 'fill' && step.verb === 'pour' && step.object?.affordance === 'container_fluid';
}

/** Whether the step does to some object what the clause needs done to its own. */
function imitates(pursuit: Pursuit, step: TracedStep, subject: SceneObject): boolean {
  const { trace, verb, places } = pursuit;
  if (verb === 'move_to') {
    const next = trace.steps[step.index];
    const isUsedNext =
      next?.object === subject && next.verb !== 'highlight' && next.verb !== 'move_to';
    const isVisit =
      step.verb === 'highlight' || (step.verb === 'move_to' && !isUsedNext && !isSearching(trace));
    return isVisit && !isOnTheWay(trace, step, subject);
  }
  if (places.length === 0)
    return (
      (step.verb === verb || fillsByPouring(pursuit, step)) && !isCalledFor(trace, verb, subject.id)
    );
  if (step.verb !== 'pick_up' || isCalledFor(trace, 'pick_up', subject.id)) return false;
  // What was carried to another clause's place was a mistake about that clause.
  const { scene, goal } = trace.simulation;
  const placed = trace.steps
    .slice(step.index)
    .find(({ after }) => after.holding !== subject.id)?.object;
  return (
    !placed ||
    places.includes(placed) ||
    !goal.clauses.some((clause) => placesOf(scene, clause).includes(placed))
  );
}

/** The first step that handled an object which the clause accepts, or Infinity. */
function firstRightAct({ trace, clause, object, verb }: Pursuit): number {
  const accepted = clause.count > 1 ? [object] : clause.candidates;
  const act = trace.steps.find(
    (step) =>
      (step.verb !== 'move_to' || verb === 'move_to') &&
      accepted.some((each) => each === step.object),
  );
  return act?.index ?? Infinity;
}

function events(pursuit: Pursuit): Event[] {
  const { trace, clause, object } = pursuit;
  const rightAct = firstRightAct(pursuit);
  return trace.steps.flatMap((step): Event | [] => {
    if (step.index >= rightAct || step.reason) return [];
    const subject = fillsByPouring(pursuit, step) ? step.object : subjectOf(trace, step);
    if (!subject || clause.candidates.includes(subject) || !imitates(pursuit, step, subject))
      return [];
    const detail = subject.class === object.class ? 'twin' : wordingDetail(pursuit);
    return { step: step.index, other: subject.id, detail };
  });
}

export const WRONG_OBJECT: StageRule = {
  events,
  standing: (pursuit) => (firstRightAct(pursuit) === Infinity ? events(pursuit)[0] : undefined),
};
