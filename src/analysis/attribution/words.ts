/** An attribution in words, for the terminal and the window. */
import { formatCostRange, formatPoints, formatRange, plural } from '../../base/format';
import type { Interval } from '../statistics';
import type { ArmResult } from './verdict';

/** In whole points, such as "+80 (+19 to +96)". */
export function formatGain({ gain, interval }: Pick<ArmResult, 'gain' | 'interval'>): string {
  const points = (share: number): string =>
    formatPoints(Math.round(share * 100) / 100).replace(/\.0$/, '');
  if (gain === null) return '';
  return interval ? `${points(gain)} (${interval.map(points).join(' to ')})` : points(gain);
}

export interface SkippedAid {
  readonly aid: string;
  readonly reason: string;
  readonly failures: number;
}

export function describeSkipped({ aid, reason, failures }: SkippedAid): string {
  return `${aid} does not apply to ${plural(failures, 'failure')}. ${reason}`;
}

/** What is still to be paid for. Each interval runs from every rerun succeeding at once to none ever doing so. */
export interface AttributionEstimate {
  readonly failures: number;
  /** The failures whose cause is known without a rerun. */
  readonly withoutReruns: number;
  /** Reruns from step 1, including finished ones. The search for the decisive step adds shorter ones. */
  readonly reruns: number;
  readonly steps: Interval;
  /** Null if the failed episodes have no token count to estimate from. */
  readonly tokens: Interval | null;
  readonly cost: Interval | null;
  /** For aids on challenge tasks: those that do not apply, and why. */
  readonly skipped?: readonly SkippedAid[];
}

export function describeEstimate({
  failures,
  withoutReruns,
  reruns,
  steps,
  tokens,
  cost,
}: AttributionEstimate): string {
  const known =
    withoutReruns > 0
      ? `, of which ${withoutReruns} need${withoutReruns === 1 ? 's' : ''} no rerun`
      : '';
  const work = `${plural(failures, 'failure')}${known}: ${plural(reruns, 'rerun')} from the start.`;
  if (steps[1] === 0) return `${work} Nothing is left to play.`;
  const price =
    tokens?.[1] === 0
      ? ', and no tokens'
      : `, ${tokens ? formatRange(tokens) : 'an unknown number of'} tokens, ${cost ? formatCostRange(cost) : 'at an unknown price'}`;
  return `${work} Still to play: ${formatRange(steps)} steps${price}.`;
}
