/** Whether run B may take the place of run A, as a build would ask. */
import { formatNumber, formatPoints, plural } from '../base/format';
import type { Comparison } from './comparison';
import { describeUnscored, formatShards } from './format';
import type { Report } from './metrics';

export interface Gate {
  readonly passed: boolean;
  /** How many percentage points worse B may be. */
  readonly points: number;
  readonly cause: 'incomplete' | 'no_pairs' | 'worse' | null;
  readonly reason: string;
}

interface Candidate {
  readonly status: string;
  readonly report: Report;
  readonly shards: { readonly held: readonly number[]; readonly count: number } | null;
  /** An outside agent that stops between two tasks leaves no trace of the rest, so A's tasks stand for what it set out to play. */
  readonly isOpenEnded: boolean;
}

function whyIncomplete({ status, report: { overall }, shards }: Candidate): string | null {
  if (overall.errors + overall.unfinished > 0) return describeUnscored(overall);
  if (shards) return `it holds ${formatShards(shards)}`;
  return status === 'running' ? 'it is still going' : null;
}

/** B is worse only if the whole of the paired interval lies past `points`. */
export function gateOf(
  comparison: Pick<Comparison, 'difference' | 'differenceInterval' | 'pairs' | 'unpaired'>,
  b: Candidate,
  points: number,
): Gate {
  const gate = (cause: Gate['cause'], reason: string): Gate => ({
    passed: cause === null,
    points,
    cause,
    reason,
  });
  const lack = whyIncomplete(b);
  if (lack) return gate('incomplete', `B is incomplete: ${lack}.`);
  const { difference, differenceInterval, pairs, unpaired } = comparison;
  if (difference === null || !differenceInterval)
    return gate('no_pairs', 'Nothing pairs: no task with the same content has a score in both.');

  if (b.isOpenEnded && unpaired.a > 0)
    return gate(
      'incomplete',
      `B is incomplete: it has no score for ${formatNumber(unpaired.a)} of A's tasks.`,
    );

  const [low, high] = differenceInterval;
  const margin = `${points} point${points === 1 ? '' : 's'}`;
  const seen = `A minus B is ${formatPoints(difference)} (${formatPoints(low)} to ${formatPoints(high)}) over ${plural(pairs, 'task')}`;
  if (low * 100 > points)
    return gate('worse', `B is worse than A by more than ${margin}, beyond chance: ${seen}.`);
  const verdict =
    high * 100 > points
      ? `B is not shown to be worse than A by more than ${margin}, though it may be`
      : `B is not worse than A by more than ${margin}`;
  const unjudged =
    unpaired.a > 0 ? ` That leaves out ${formatNumber(unpaired.a)} of A's tasks.` : '';
  return gate(null, `${verdict}: ${seen}.${unjudged}`);
}
