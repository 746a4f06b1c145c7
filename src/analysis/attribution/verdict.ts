/** Decides a failure's cause from its reruns from step 1. */
import { REPAIRS, type Repair } from '../../sim/repairs';
import { fisherExact, newcombeInterval, type Interval, type Tally } from '../statistics';
import { ARMS, armsOf, type Arm, type Cause, type RerunPlan, type RerunResult } from './arms';

const SIGNIFICANT = 0.05;

/** A placebo that rescues this often shows that the agent can do the task as it is. */
const OFTEN = 0.4;

/** With no more rescues than this share of all reruns, the odd one is put down to luck. */
const HARDLY_EVER = 0.04;

export interface ArmResult {
  readonly arm: Arm;
  /** Why it does not apply, or null. */
  readonly skipped: string | null;
  readonly rescues: number;
  /** The number of its reruns that are scored. */
  readonly reruns: number;
  /** Its share of rescues less the placebo's. Null for the placebo, and before any rerun. */
  readonly gain: number | null;
  /** Newcombe's 95% interval for the gain. Null also for a deterministic agent. */
  readonly interval: Interval | null;
}

export interface Verdict {
  readonly cause: Cause;
  /** The arm that rescues it, if one is named. */
  readonly arm: Arm | null;
}

export function armResults(plan: RerunPlan, results: readonly RerunResult[]): ArmResult[] {
  const tally = (arm: Arm): Pick<ArmResult, 'rescues' | 'reruns'> => {
    const own = results.filter((each) => each.arm === arm && each.step === 1);
    return {
      rescues: own.filter(({ rescued }) => rescued).length,
      reruns: own.filter(({ rescued }) => rescued !== null).length,
    };
  };
  const placebo = tally('placebo');
  const chance = placebo.reruns > 0 ? placebo.rescues / placebo.reruns : 0;
  return ARMS.map((arm) => {
    const own = tally(arm);
    const rate = own.rescues / own.reruns;
    const hasGain = arm !== 'placebo' && own.reruns > 0 && (plan.isExact || placebo.reruns > 0);
    return {
      arm,
      skipped: plan.skipped[arm] ?? null,
      ...own,
      gain: hasGain ? rate - chance : null,
      interval:
        hasGain && !plan.isExact
          ? newcombeInterval([rate, own.reruns], [chance, placebo.reruns])
          : null,
    };
  });
}

function pooled(arms: readonly ArmResult[]): Tally {
  return arms.reduce<Tally>(([hits, n], arm) => [hits + arm.rescues, n + arm.reruns], [0, 0]);
}

function beats(first: ArmResult, second: ArmResult): boolean {
  const rate = ({ rescues, reruns }: ArmResult): [number, number] => [rescues / reruns, reruns];
  return newcombeInterval(rate(first), rate(second))[0] > 0;
}

/**
 * Five reruns are few, and with several arms one will now and then beat the placebo by luck. So a repair is
 * also held to Fisher's test, of every rerun that had it against all that lacked it.
 */
function rescues(own: ArmResult, arms: readonly ArmResult[]): boolean {
  const [placebo, all] = (['placebo', 'all'] as const).map((name) =>
    arms.find(({ arm }) => arm === name),
  );
  if (!placebo) return own.rescues > 0;
  if (own === placebo) return false;
  if (fisherExact(pooled([own]), pooled([placebo])) <= SIGNIFICANT) return true;
  const hasIt = (each: ArmResult): boolean => each === own || each === all;
  const p = fisherExact(pooled(arms.filter(hasIt)), pooled(arms.filter((each) => !hasIt(each))));
  const isLikeAll =
    !!all && beats(all, placebo) && !beats(all, own) && own.rescues > placebo.rescues;
  return p * REPAIRS.length <= SIGNIFICANT && (beats(own, placebo) || isLikeAll);
}

/** A wrong target room can result from any other defect, so `room` is named only when no other repair rescues. */
function amongRescuers(rescuers: readonly (ArmResult & { arm: Repair })[]): Verdict | null {
  const upstream = rescuers.filter(({ arm }) => arm !== 'room');
  const [first, second] = upstream.length > 0 ? upstream : rescuers;
  if (!first) return null;
  return second ? { cause: 'several', arm: 'all' } : { cause: first.arm, arm: first.arm };
}

/** Null until every arm has all its reruns from the start. */
export function verdictOf(plan: RerunPlan, results: readonly RerunResult[]): Verdict | null {
  if (plan.known) return { cause: plan.known, arm: null };
  const arms = armResults(plan, results).filter(({ arm }) => armsOf(plan).includes(arm));
  if (arms.length === 0) return { cause: 'undetermined', arm: null };
  if (arms.some(({ reruns }) => reruns < plan.repeats)) return null;

  const rescuers = arms.filter((arm) => rescues(arm, arms));
  const single = amongRescuers(
    rescuers.filter((each): each is ArmResult & { arm: Repair } => each.arm !== 'all'),
  );
  if (single) return single;
  if (rescuers.length > 0) return { cause: 'several', arm: 'all' };

  const placebo = arms.find(({ arm }) => arm === 'placebo');
  if (placebo && placebo.rescues >= Math.max(2, OFTEN * placebo.reruns))
    return { cause: 'chance', arm: null };
  // The last arm that applies has every repair that does.
  const [hits, n] = pooled(arms);
  const isHopeless = (arms.at(-1)?.rescues ?? 0) === 0 && hits <= HARDLY_EVER * n;
  const overflows = (own: Arm | undefined): boolean =>
    results.filter(({ arm, overflowed }) => arm === own && overflowed).length * 2 > plan.repeats;
  // A repair that does not fit into the context has not been tried.
  if (overflows(arms.at(-1)?.arm))
    return { cause: isHopeless && overflows('placebo') ? 'context' : 'undetermined', arm: null };
  // `planning` is concluded only with enough repeats for a rescue to have been detectable.
  const couldShow = plan.isExact || newcombeInterval([1, plan.repeats], [0, plan.repeats])[0] > 0.1;
  const hasRepair = arms.some(({ arm }) => arm !== 'placebo');
  return { cause: isHopeless && couldShow && hasRepair ? 'planning' : 'undetermined', arm: null };
}
