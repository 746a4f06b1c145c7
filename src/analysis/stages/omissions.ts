/** The `never_` stages. The step of each is the first that passed the chance by. */
import { isDue } from '../../sim/goal/progress';
import { isMentioned } from '../../sim/scene/mentions';
import { isShutIn, roomOf } from '../../sim/world/frames';
import type { TracedStep } from '../diagnosis/trace';
import { isDetour, subjectOf, type Position, type Pursuit } from './pursuit';
import type { StageRule } from './rule';
import { sightDetail } from './sight-detail';
import type { Detail } from './stages';
import { isCalledFor, usefulStepsOf } from './useful-steps';

/** Whether the instruction has a name for the object, or leaves it to be worked out. */
export function wordingDetail({ trace: { simulation }, object }: Pursuit): Detail {
  return isMentioned(simulation.scene, simulation.task.instruction, object) ? 'named' : 'implied';
}

/** There is no chance while the clause must wait, or while the agent carries what another clause needs. */
function wasChance({ trace, clause, object }: Pursuit, { before }: TracedStep): boolean {
  const { holding, progress } = before;
  const isBusy =
    holding !== null && holding !== object.id && isCalledFor(trace, 'place_on', holding);
  return !isBusy && isDue(trace.simulation.goal, clause, progress);
}

/** Where no step passed the chance by, the agent stalled: from the step after it could first have gone on. */
function stalledAt({ trace }: Pursuit, since: number): number {
  const lastUseful = usefulStepsOf(trace).at(-1)?.index ?? 0;
  return Math.min(trace.steps.length, Math.max(since, lastUseful) + 1);
}

function omission(rule: {
  fits(pursuit: Pursuit): boolean;
  passing(pursuit: Pursuit): TracedStep[];
  /** The position from which the agent had the chance. */
  since(pursuit: Pursuit): number;
  detail(pursuit: Pursuit, until: number): Detail | null;
}): StageRule {
  const firstPassing = (pursuit: Pursuit): number | undefined =>
    rule.passing(pursuit).find((step) => wasChance(pursuit, step))?.index;
  return {
    events(pursuit) {
      const step = firstPassing(pursuit);
      return step === undefined ? [] : [{ step, detail: rule.detail(pursuit, step) }];
    },
    standing(pursuit) {
      if (!rule.fits(pursuit)) return undefined;
      const { steps, simulation } = pursuit.trace;
      const passing = firstPassing(pursuit);
      const step = passing ?? stalledAt(pursuit, rule.since(pursuit));
      const hasStopped = !passing && step === steps.length && step < simulation.limits.maxSteps;
      return { step, detail: hasStopped ? 'stopped' : rule.detail(pursuit, Infinity) };
    },
  };
}

function isCovered({ trace, object }: Pursuit, { state }: Pick<Position, 'state'>): boolean {
  return isShutIn(trace.simulation.scene, state.objects, object);
}

function openVisits(pursuit: Pursuit): Position[] {
  return pursuit.visits.filter((visit) => !isCovered(pursuit, visit));
}

/** The steps that left the object's room before it had been in view. */
function leavingUnseen(pursuit: Pursuit, wasCovered: boolean): TracedStep[] {
  const { trace, object, seenAt } = pursuit;
  return trace.steps.filter(
    ({ index, room, from, before }) =>
      index <= seenAt &&
      room !== from.room &&
      from.room === roomOf(before.objects, object) &&
      isCovered(pursuit, { state: before }) === wasCovered,
  );
}

/** The first step that tried to pick it up or to do what the clause needs, or Infinity. */
export function firstTry({ trace, object, verb, places }: Pursuit): number {
  const verbs: readonly (string | null)[] = places.length > 0 ? ['pick_up'] : [verb];
  const tried = trace.steps.find(
    (step) => verbs.includes(step.verb) && subjectOf(trace, step) === object,
  );
  return tried?.index ?? Infinity;
}

export const OMISSIONS = {
  never_reached: omission({
    fits: ({ seenAt, visits }) => seenAt === Infinity && visits.length === 0,
    passing({ trace, visits, seenAt }) {
      const found = Math.min(seenAt, visits[0]?.index ?? Infinity);
      return trace.steps.filter((step) => step.index < found && isDetour(trace, step));
    },
    since: ({ trace }) => trace.steps.findLast(({ room, from }) => room !== from.room)?.index ?? 0,
    detail: wordingDetail,
  }),
  never_uncovered: omission({
    fits: (pursuit) =>
      pursuit.seenAt === Infinity && pursuit.visits.length > 0 && openVisits(pursuit).length === 0,
    passing: (pursuit) => leavingUnseen(pursuit, true),
    since: ({ visits }) => visits[0]?.index ?? 0,
    detail: wordingDetail,
  }),
  never_seen: omission({
    fits: (pursuit) => pursuit.seenAt === Infinity && openVisits(pursuit).length > 0,
    passing: (pursuit) => leavingUnseen(pursuit, false),
    since: (pursuit) => openVisits(pursuit)[0]?.index ?? 0,
    detail: (pursuit, until) =>
      sightDetail(
        pursuit,
        openVisits(pursuit).filter(({ index }) => index < until),
      ),
  }),
  never_tried: omission({
    fits: ({ seenAt }) => seenAt < Infinity,
    passing(pursuit) {
      const [{ id }, tried] = [pursuit.object, firstTry(pursuit)];
      return pursuit.trace.steps.filter(
        ({ index, from, visible }) =>
          index < tried && from.visible.includes(id) && !visible.includes(id),
      );
    },
    since: ({ seenAt }) => seenAt,
    detail: wordingDetail,
  }),
} satisfies Record<string, StageRule>;
