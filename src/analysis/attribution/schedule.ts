/** Which reruns a failure still needs: first each arm from the start, and then the search for the decisive step. */
import type { Interval } from '../statistics';
import { armsOf, type Arm, type Rerun, type RerunPlan, type RerunResult } from './arms';
import { verdictOf } from './verdict';

export interface Search {
  /** The latest step from which the repair still rescues. Null while that is not known. */
  readonly step: number | null;
  readonly next: readonly Rerun[];
}

function draws(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

/**
 * A repair may rescue from a late step and not from an earlier one, so no step is passed over: each is
 * tried once, from the last back. One that rescues is tried until most of the repeats agree, or cannot.
 */
function search(
  design: RerunPlan,
  arm: Arm,
  results: readonly RerunResult[],
  width: number,
): Search {
  const most = Math.floor(design.repeats / 2) + 1;
  const next: Rerun[] = [];
  for (let step = design.steps; step > 1 && next.length < width; step--) {
    const own = results.filter((each) => each.arm === arm && each.step === step);
    const rescues = own.filter(({ rescued }) => rescued).length;
    if (own.length === 0) next.push({ arm, step, draw: 1 });
    else if (rescues >= most) return { step: next.length === 0 ? step : null, next };
    else if (rescues > 0 && own.length - rescues <= design.repeats - most) {
      const more = draws(own.length + 1, own.length + most - rescues);
      return { step: null, next: [...next, ...more.map((draw) => ({ arm, step, draw }))] };
    }
  }
  return { step: next.length === 0 ? 1 : null, next };
}

/** `width` is how many steps are tried at once. The step that is found does not depend on it. */
export function scheduleOf(design: RerunPlan, results: readonly RerunResult[], width = 1): Search {
  const missing = armsOf(design).flatMap((arm) => {
    const begun = results.filter((each) => each.arm === arm && each.step === 1).length;
    return draws(begun + 1, design.repeats).map((draw) => ({ arm, step: 1, draw }));
  });
  if (missing.length > 0) return { step: null, next: missing.sort((a, b) => a.draw - b.draw) };
  const isWaiting = results.some(({ rescued }) => rescued === null);
  const arm = design.findsStep && !isWaiting && verdictOf(design, results)?.arm;
  return arm ? search(design, arm, results, width) : { step: null, next: [] };
}

/** The steps that the reruns still to come would take: if all succeed at once, and if none does. */
export function stepsAhead(
  design: RerunPlan,
  results: readonly RerunResult[],
  { planSteps, maxSteps }: { readonly planSteps: number; readonly maxSteps: number },
): Interval {
  const verdict = verdictOf(design, results);
  const fromStart = armsOf(design).length * design.repeats;
  const left = Math.max(
    0,
    fromStart - results.filter(({ step, rescued }) => step === 1 && rescued !== null).length,
  );
  const maySearch =
    design.findsStep &&
    scheduleOf(design, results).step === null &&
    (verdict ? verdict.arm !== null : armsOf(design).some((arm) => arm !== 'placebo'));
  const untried = draws(2, maySearch ? design.steps : 1).filter(
    (step) => !results.some((each) => each.step === step && each.rescued !== null),
  );
  const screening = untried.reduce((total, step) => total + maxSteps - step + 1, 0);
  const confirming = maySearch ? (design.repeats - 1) * maxSteps : 0;
  return [left * Math.min(planSteps, maxSteps), left * maxSteps + screening + confirming];
}
