/** The one slip that best explains a failure. */
import { neededObjects } from '../../sim/goal/needs';
import { counts, isDue } from '../../sim/goal/progress';
import { lineage } from '../../sim/world/frames';
import { isLostToFormat } from '../diagnosis/detectors/other-faults';
import type { Trace, TracedStep } from '../diagnosis/trace';
import { holdsNeeded, isDetour } from './pursuit';
import { isOmission, type Slip, type Stage } from './stages';
import type { Shortfall } from './rule';
import { usefulStepsOf } from './useful-steps';

/** The most steps that it takes to go to a room, face an object, walk up to it and act on it. */
const ERRAND_STEPS = 6;

export function withoutLoss({ loss: { lostAt: _, ...slip } }: Shortfall): Slip {
  return slip;
}

/** A clause that had to be undone on the way, such as a shut door, is only work that is left over. */
export function isMistake(trace: Trace, slip: Slip): boolean {
  const isLeftOver =
    slip.stage === 'undone' && usefulStepsOf(trace).some(({ index }) => index === slip.step);
  return !isOmission(slip) && !isLeftOver;
}

/** It met the limit within one errand of its last useful step, and had wasted none of the steps since. */
function wasStillGoing(trace: Trace): boolean {
  const { simulation, steps, end } = trace;
  const since = steps.slice(usefulStepsOf(trace).at(-1)?.index ?? 0);
  const last = since.at(-1);
  const needed = neededObjects(simulation.scene, simulation.goal, end.progress).flatMap((object) =>
    lineage(simulation.scene, object),
  );
  return (
    steps.length === simulation.limits.maxSteps &&
    since.length <= ERRAND_STEPS &&
    since.every((step) => !step.reason && !isDetour(trace, step)) &&
    (!last ||
      holdsNeeded(trace, end, last.room) ||
      needed.some(({ id }) => last.visible.includes(id)))
  );
}

/** The first unreadable reply from which on most were. */
export function formatOnset({ steps }: Trace): number | null {
  const isUnreadable = ({ action, isGarbled }: TracedStep): boolean =>
    action === null || !!isGarbled;
  let left = steps.filter(isUnreadable).length;
  const onset = steps.find(
    (step) => isUnreadable(step) && 2 * left-- >= steps.length - step.index + 1,
  );
  return onset?.index ?? null;
}

/** Mistakes first, then omissions, and the earliest of each. */
function ranked(trace: Trace, unmet: readonly Shortfall[]): Slip[] {
  const [{ goal }, { progress }] = [trace.simulation, trace.end];
  // A clause that waits for an unmet one could not have been met, whatever was done about it.
  const due = unmet.filter(
    ({ clause }) =>
      isDue(goal, clause, progress) && (!clause.same || counts(clause.same, progress)),
  );
  const rank = (slip: Slip): number => (isMistake(trace, slip) ? 0 : isOmission(slip) ? 1 : 2);
  return (due.length > 0 ? due : unmet)
    .map(withoutLoss)
    .sort((a, b) => rank(a) - rank(b) || a.step - b.step);
}

export function firstSlip(trace: Trace, unmet: readonly Shortfall[]): Slip | undefined {
  return ranked(trace, unmet)[0];
}

export function blockerOf(trace: Trace, unmet: readonly Shortfall[]): Slip | null {
  const slips = ranked(trace, unmet);
  const [first] = slips;
  if (!first) return null;
  const instead = (stage: Stage, step: number): Slip => ({
    ...first,
    stage,
    step,
    reason: null,
    detail: null,
    other: null,
  });

  // What the agent did wrong while it could still be read comes first.
  const onset = isLostToFormat(trace) ? formatOnset(trace) : null;
  const isUnderWay = (slip: Slip): boolean =>
    !isMistake(trace, slip) || slip.stage === 'not_delivered';
  if (onset !== null && (isUnderWay(first) || first.step > onset))
    return instead('unreadable', onset);
  if (slips.every(isUnderWay) && wasStillGoing(trace))
    return instead('out_of_steps', trace.steps.length);
  return first;
}
