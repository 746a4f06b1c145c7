import { clipped } from '../../base/errors';
import { briefCommand } from '../../sim/actions/command';
import { ACTIONS } from '../../sim/actions/table';
import { REFUSAL_REASONS } from '../../sim/actions/refusal';
import { plainWords } from '../../sim/scene/mentions';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { enclosureOf, lineage, wholeOf } from '../../sim/world/frames';
import type { TracedStep } from '../diagnosis/trace';
import { subjectOf, type Pursuit } from './pursuit';
import type { Event, StageRule } from './rule';
import type { Detail } from './stages';
import { isCalledFor } from './useful-steps';

/** In characters. A model may send any text as an action or a target. */
const LONGEST_NAME = 40;

/** It names the object, its whole or its part, or gets their id wrong but their class right. */
function names(scene: Scene, step: TracedStep, object: SceneObject): boolean {
  const line = lineage(scene, object);
  if (step.object)
    return line.includes(step.object) || lineage(scene, step.object).includes(object);
  const said = ` ${plainWords(briefCommand(step)).replace(/ \d+$/, '')}`;
  return line.some((each) => said.endsWith(` ${plainWords(each.class)}`));
}

function concerns(pursuit: Pursuit, step: TracedStep): boolean {
  const { trace, object, places, verb } = pursuit;
  const { scene } = trace.simulation;
  const { holding, objects } = step.before;
  if (subjectOf(trace, step) === object && step.object !== object) return true;
  if (step.verb === 'fill' && verb === 'fill' && holding === object.id) return true;
  const isDestination = places.some(
    (place) =>
      names(scene, step, wholeOf(scene, place)) ||
      step.object?.id === enclosureOf(scene, objects, place),
  );
  if (isDestination && holding === object.id) return true;
  if (isDestination && holding === null && step.verb === 'place_on') return true;
  // Heading for what it has never seen is a way of searching, and not yet acting on it.
  const isHeading =
    step.verb !== null && (step.verb === 'move_to' || ACTIONS[step.verb].target !== 'object');
  if (isHeading && step.verb !== verb && pursuit.seenAt === Infinity) return false;
  const isOwnAction = step.object === object && (step.verb === verb || step.verb === 'pick_up');
  // What another clause calls for is that clause's refusal.
  return (
    names(scene, step, object) && (isOwnAction || !isCalledFor(trace, step.verb, step.object?.id))
  );
}

/** A later step took it further: the same action was taken or got past this test, or the object was picked up or filled. */
function isOvercome({ trace, object }: Pursuit, refused: TracedStep): boolean {
  const rank = ({ reason }: TracedStep): number =>
    reason ? REFUSAL_REASONS.indexOf(reason) : Infinity;
  const { scene } = trace.simulation;
  return trace.steps.slice(refused.index).some((later) => {
    const target = later.object;
    if (!target) return later.verb === refused.verb && later.verb === 'drop_held' && !later.reason;
    const isTakenFurther = later.verb === 'pick_up' || later.verb === 'fill';
    if (isTakenFurther && target === object && !later.reason) return true;
    const isSame = later.verb === refused.verb || refused.verb === 'move_to';
    return isSame && names(scene, refused, target) && rank(later) > rank(refused);
  });
}

function detailOf({ trace, object, places, verb }: Pursuit, step: TracedStep): Detail | null {
  if (step.reason !== 'wrong_affordance' || !step.object) return null;
  const isWhole = [object, ...places].some(
    (each) => each !== step.object && wholeOf(trace.simulation.scene, each) === step.object,
  );
  const isRightVerb = step.verb === verb || (places.length > 0 && step.verb === 'open');
  if (isRightVerb) return isWhole ? 'whole' : null;
  return 'wrong_verb';
}

export function refusalEvent({ index, reason, action, target }: TracedStep): Event {
  return {
    step: index,
    reason,
    verb: clipped(action?.trim() ?? '', LONGEST_NAME),
    other: target === null ? null : clipped(String(target), LONGEST_NAME),
  };
}

function refusalsOf(pursuit: Pursuit): TracedStep[] {
  return pursuit.trace.steps.filter(
    (step) => step.reason && step.action !== null && concerns(pursuit, step),
  );
}

function eventOf(pursuit: Pursuit, step: TracedStep): Event {
  return { ...refusalEvent(step), detail: detailOf(pursuit, step) };
}

export const REFUSED: StageRule = {
  events: (pursuit) => refusalsOf(pursuit).map((step) => eventOf(pursuit, step)),
  standing(pursuit) {
    const step = refusalsOf(pursuit).find((each) => !isOvercome(pursuit, each));
    return step && eventOf(pursuit, step);
  },
};
