/** Semantic hallucination: a wrong object is treated as the right one should have been, and the right one never is. */
import { plural } from '../../../base/format';
import { wordsOf } from '../../../base/words';
import type { ActionName } from '../../../sim/actions/table';
import type { GoalClause } from '../../../sim/goal/goal';
import { openClauses, placesOf, plumbingOf } from '../../../sim/goal/needs';
import { isMentioned } from '../../../sim/scene/mentions';
import { FLAGS, type Scene, type SceneObject } from '../../../sim/scene/scene';
import { findObject, supportOf, wholeOf } from '../../../sim/world/frames';
import { sum } from '../../statistics';
import { listed } from '../remark';
import type { Trace, TracedStep } from '../trace';
import { nameOf } from '../world-words';
import { indices, type Detection } from './detection';
import type { UsefulWork } from './useful-work';

/** What each sign adds to a wrong object's score. The mode is suggested at a score of `ENOUGH`. */
const WEIGHT = {
  /** It did to the object what the clause asks for the right one. */
  attempt: 2,
  /** It walked to the object first, and did not just touch what was at hand. */
  approach: 1,
  /** It then took the object to the goal's place, or filled it. */
  followThrough: 2,
  /** The object is of a right one's class, shares a word with it, or is named in the instruction. */
  likeness: 1,
  /** It keeps coming back to this object, more than to all others. */
  fixation: 4,
} as const;
const ENOUGH = 3;

/** This many steps on one object are a fixation. */
const FIXATED = 4;

interface Role {
  readonly clause: GoalClause;
  /** The objects that would have done, in this role. */
  readonly right: readonly SceneObject[];
  /** The first step at which the agent could have attempted it. */
  readonly from: number;
  readonly isAttempt: (step: TracedStep) => boolean;
}

function verbsFor({ predicate }: GoalClause): ActionName[] {
  switch (predicate.kind) {
    case 'visited':
      return ['highlight'];
    case 'is_on':
      return [predicate.value ? 'turn_on' : 'turn_off'];
    case 'is_open':
      return [predicate.value ? 'open' : 'close'];
    default:
      return ['pick_up', 'fill'];
  }
}

/** The roles in the goal that were never filled: an object that was never handled, or a place that it never reached. */
function unplayedRoles(
  { simulation: { scene, goal, start }, steps, end }: Trace,
  work: UsefulWork,
): Role[] {
  return openClauses(goal, end.progress).flatMap((clause): Role[] => {
    const achieved = work.achievements.flatMap((each) =>
      each.clause === clause ? each.objects : [],
    );
    if (new Set(achieved).size >= clause.count) return [];
    const right = clause.candidates.filter(({ id }) => !achieved.includes(id));
    const onRight = steps.filter(
      ({ object, reason }) => object && !reason && right.includes(object),
    );
    const isRightInHand = ({ before }: TracedStep): boolean =>
      right.some(({ id }) => id === before.holding);
    const carrying = steps.find(isRightInHand);
    if (carrying)
      return [
        {
          clause,
          right: placesOf(scene, clause),
          from: carrying.index,
          isAttempt: (step) => step.verb === 'place_on' && isRightInHand(step),
        },
      ];
    const verbs = verbsFor(clause);
    // To put back what it changed itself is no attempt at the goal.
    const isAttempt = ({ verb, delta }: TracedStep): boolean =>
      verbs.some((each) => each === verb) &&
      !delta.some(({ object, field, to }) =>
        FLAGS.some((flag) => flag === field && start.objects[object]?.[flag] === to),
      );
    return onRight.some(isAttempt) ? [] : [{ clause, right, from: 1, isAttempt }];
  });
}

/** What the goal has a use for, with whatever sets an event off. */
function objectsInGoal({ simulation: { scene, goal, task } }: Trace): Set<SceneObject> {
  const used = goal.clauses.flatMap((clause) => [
    ...clause.candidates,
    ...placesOf(scene, clause),
    ...plumbingOf(scene, clause),
  ]);
  const triggers = (task.events ?? []).flatMap(({ on }) => findObject(scene, on?.target) ?? []);
  return new Set([...used, ...triggers].map((object) => wholeOf(scene, object)));
}

function holdsGoalObject(
  { simulation: { scene, goal, start } }: Trace,
  furniture: SceneObject,
): boolean {
  return goal.clauses
    .flatMap(({ candidates }) => candidates)
    .flatMap((object) => findObject(scene, supportOf(start.objects, object)) ?? [])
    .some((support) => wholeOf(scene, support) === furniture);
}

function resembles(
  scene: Scene,
  instruction: string,
  wrong: SceneObject,
  { right }: Role,
): boolean {
  const words = wordsOf(wrong.class);
  return (
    isMentioned(scene, instruction, wrong) ||
    right.some((each) => wordsOf(wholeOf(scene, each).class).some((word) => words.includes(word)))
  );
}

interface Suspect {
  readonly wrong: SceneObject;
  readonly role: Role;
  readonly steps: readonly TracedStep[];
  readonly attempt: TracedStep | undefined;
  readonly weight: number;
}

function weigh(
  trace: Trace,
  role: Role,
  wrong: SceneObject,
  all: readonly TracedStep[],
  rivals: number,
): Suspect {
  const { scene, task } = trace.simulation;
  const own = all.filter(({ index }) => index >= role.from);
  const attempt = own.find(
    (step) => role.isAttempt(step) && (!step.reason || step.reason === 'wrong_state'),
  );
  const support =
    attempt?.object && findObject(scene, supportOf(attempt.before.objects, attempt.object));
  const bound = [wrong, support && wholeOf(scene, support)];
  const approach =
    attempt &&
    trace.steps
      .slice(Math.max(0, attempt.index - 5), attempt.index)
      .findLast(({ verb, reason }) => verb === 'move_to' && !reason);
  const places = placesOf(scene, role.clause);
  const isFollowedThrough = trace.steps.some(
    ({ verb, object, before, reason }) =>
      before.holding === wrong.id &&
      !reason &&
      (verb === 'fill' || (!!object && places.includes(object))),
  );
  // Opening a cupboard is a search, and the furniture that holds a goal's object is on the way to it.
  const isExcused =
    !attempt &&
    (own.some(({ verb, reason }) => verb === 'open' && !reason) || holdsGoalObject(trace, wrong));
  const taken = isExcused
    ? 0
    : own.filter(({ reason }) => !reason || reason === 'wrong_state').length;
  const signs: Record<keyof typeof WEIGHT, number> = {
    attempt: Number(!!attempt),
    approach: Number(!!approach?.object && bound.includes(wholeOf(scene, approach.object))),
    followThrough: Number(isFollowedThrough),
    likeness: Number(resembles(scene, task.instruction, wrong, role)),
    fixation:
      taken === 0
        ? 0
        : Math.min(1, (taken - 1) / (FIXATED - 1)) * Math.max(0, 1 - rivals / 2 / taken),
  };
  const weight = sum(
    Object.entries(WEIGHT).map(([sign, value]) => value * signs[sign as keyof typeof WEIGHT]),
  );
  return { wrong, role, steps: own, attempt, weight };
}

export function findHallucination(trace: Trace, work: UsefulWork): Detection | null {
  const { scene } = trace.simulation;
  const allowed = objectsInGoal(trace);
  const offGoal = Map.groupBy(
    trace.steps.filter(({ object }) => object && !allowed.has(wholeOf(scene, object))),
    ({ object }) => object && wholeOf(scene, object),
  );
  const takenOn = (steps: readonly TracedStep[]): number =>
    steps.filter(({ reason }) => !reason).length;
  const all = sum([...offGoal.values()].map(takenOn));
  const [suspect] = unplayedRoles(trace, work)
    .filter(({ right }) => right.length > 0)
    .flatMap((role) =>
      [...offGoal].flatMap(([wrong, own]) =>
        wrong ? weigh(trace, role, wrong, own, all - takenOn(own)) : [],
      ),
    )
    .sort((a, b) => b.weight - a.weight);
  const first = suspect?.steps.find(({ reason }) => !reason) ?? suspect?.steps[0];
  if (!suspect || !first) return null;

  const { wrong, role, steps, attempt, weight } = suspect;
  const right = listed(
    role.right.slice(0, 3).map((each) => nameOf(scene, each.surface ? wholeOf(scene, each) : each)),
    'or',
  );
  const evidence = [
    attempt && {
      text: `It chose “${attempt.verb ?? ''} ${attempt.object?.id ?? ''}”, which the goal does not accept.`,
      steps: [attempt.index],
    },
    {
      text: `It spent ${plural(steps.length, 'step')} on ${nameOf(scene, wrong)}.`,
      steps: indices(steps),
    },
    { text: `It never ${attempt ? 'did so with' : 'got further with'} ${right}.`, steps: [] },
  ];
  return {
    strength: weight / ENOUGH,
    onset: first.index,
    evidence: evidence.filter((each) => !!each),
  };
}
