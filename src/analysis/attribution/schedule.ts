/** Which reruns a failure still needs: first each arm from the start, and then the search for the decisive step. */
import type { Interval } from '../statistics';
import { armsOf, type Arm, type Rerun, type RerunPlan, type RerunResult } from './arms';
import { verdictOf } from './verdict';

export interface Schedule {
  /** The latest step from which the repair still rescues. Null while that is not known. */
  readonly step: number | null;
  readonly next: readonly Rerun[];
}

function draws(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

/**
 * Finds the decisive step. Rescue is not monotonic in the step, so there is no bisection: each step
 * is tried once, from the last back. One that rescues is repeated until a majority of its repeats
 * is settled.
 */
function search(
  plan: RerunPlan,
  arm: Arm,
  results: readonly RerunResult[],
  width: number,
): Schedule {
  const most = Math.floor(plan.repeats / 2) + 1;
  const next: Rerun[] = [];
  for (let step = plan.steps; step > 1 && next.length < width; step--) {
    const own = results.filter((each) => each.arm === arm && each.step === step);
    const rescues = own.filter(({ rescued }) => rescued).length;
    if (own.length === 0) next.push({ arm, step, draw: 1 });
    else if (rescues >= most) return { step: next.length === 0 ? step : null, next };
    else if (rescues > 0 && own.length - rescues <= plan.repeats - most) {
      const more = draws(own.length + 1, own.length + most - rescues);
      return { step: null, next: [...next, ...more.map((draw) => ({ arm, step, draw }))] };
    }
  }
  return { step: next.length === 0 ? 1 : null, next };
}

/** `width` is how many steps are tried at once. The step that is found does not depend on it. */
export function scheduleOf(plan: RerunPlan, results: readonly RerunResult[], width = 1): Schedule {
  const missing = armsOf(plan).flatMap((arm) => {
    const begun = results.filter((each) => each.arm === arm && each.step === 1).length;
    return draws(begun + 1, plan.repeats).map((draw) => ({ arm, step: 1, draw }));
  });
  if (missing.length > 0) return { step: null, next: missing.sort((a, b) => a.draw - b.draw) };
  const isWaiting = results.some(({ rescued }) => rescued === null);
  const arm = plan.findsStep && !isWaiting && verdictOf(plan, results)?.arm;
  return arm ? search(plan, arm, results, width) : { step: null, next: [] };
}

/** The steps that the reruns still to come would take: if all succeed at once, and if none does. */
export function stepsAhead(
  plan: RerunPlan,
  results: readonly RerunResult[],
  { planSteps, maxSteps }: { readonly planSteps: number; readonly maxSteps: number },
): Interval {
  const verdict = verdictOf(plan, results);
  const fromStart = armsOf(plan).length * plan.repeats;
  const left = Math.max(
    0,
    fromStart - results.filter(({ step, rescued }) => step === 1 && rescued !== null).length,
  );
  const maySearch =
    plan.findsStep &&
    scheduleOf(plan, results).step === null &&
    (verdict ? verdict.arm !== null : armsOf(plan).some((arm) => arm !== 'placebo'));
  const untried = draws(2, maySearch ? plan.steps : 1).filter(
    (step) => !results.some((each) => each.step === step && each.rescued !== null),
  );
  const screening = untried.reduce((total, step) => total + maxSteps - step + 1, 0);
  const confirming = maySearch ? (plan.repeats - 1) * maxSteps : 0;
  return [left * Math.min(planSteps, maxSteps), left * maxSteps + screening + confirming];
}
