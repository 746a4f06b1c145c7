import type { Tier } from '../sim/task/tiers';
import { byTask, report, type EpisodeResult, type Report } from './metrics';
import { isScored } from './outcome';
import {
  detectableGap,
  mcNemarExact,
  mean,
  pairedInterval,
  pairedTTest,
  type Interval,
} from './statistics';
import { clusterValues } from './twins';

/** One run's scored attempts at a task. */
export interface Side {
  /** The share of them that succeeded. */
  readonly rate: number;
  readonly episodes: readonly Pick<EpisodeResult, 'id' | 'outcome' | 'steps' | 'tokens'>[];
}

export interface TaskPair {
  readonly task: string;
  readonly tier: Tier;
  readonly instruction: string;
  readonly a: Side;
  readonly b: Side;
}

export const TEST_NAMES = { mcnemar: "McNemar's exact test", t: 'paired t-test' } as const;

export interface Comparison {
  /** Tasks with the same content that both runs have a score for. Repeats make no more pairs. */
  readonly pairs: number;
  /** Pairs that A solved and B failed. With repeats: that A solved more often. */
  readonly onlyA: number;
  readonly onlyB: number;
  /** Present where some of the tasks are twins, which the test and the interval count once. */
  readonly hasTwins?: true;
  /** McNemar's test holds only where each side of every pair is one episode, and no tasks are twins. */
  readonly test: keyof typeof TEST_NAMES;
  /** Two-sided. */
  readonly pValue: number;
  /** A's SR less B's, over the pairs. */
  readonly difference: number | null;
  readonly differenceInterval: Interval | null;
  /** The smallest true gap that this many pairs would be likely to show. */
  readonly detectable: number | null;
  /** Each run's tasks that found no partner: not shared, changed since, in error or unfinished. */
  readonly unpaired: { readonly a: number; readonly b: number };
  /** Each run's metrics over the pairs alone. */
  readonly paired: { readonly a: Report; readonly b: Report };
  readonly tasks: readonly TaskPair[];
}

function side(repeats: readonly EpisodeResult[]): Side {
  return {
    rate: repeats.filter((episode) => episode.outcome === 'success').length / repeats.length,
    episodes: repeats.map(({ id, outcome, steps, tokens }) => ({ id, outcome, steps, tokens })),
  };
}

export function compare(a: readonly EpisodeResult[], b: readonly EpisodeResult[]): Comparison {
  const scoredA = byTask(a.filter((episode) => isScored(episode.outcome)));
  const scoredB = byTask(b.filter((episode) => isScored(episode.outcome)));

  const shared = [...scoredA].flatMap(([hash, repeatsA]) => {
    const repeatsB = scoredB.get(hash);
    const [first] = repeatsA;
    if (!repeatsB || !first) return [];
    return [{ ...first, a: side(repeatsA), b: side(repeatsB) }];
  });
  const tasks = shared.map(({ task, tier, instruction, a, b }) => ({
    task,
    tier,
    instruction,
    a,
    b,
  }));
  const onlyA = tasks.filter((pair) => pair.a.rate > pair.b.rate).length;
  const onlyB = tasks.filter((pair) => pair.b.rate > pair.a.rate).length;
  const differences = clusterValues(
    shared.map(({ taskHash, pair, a, b }) => ({ taskHash, pair, value: a.rate - b.rate })),
  );
  const hasTwins = differences.length < tasks.length;
  const isPaired = ({ taskHash, outcome }: EpisodeResult): boolean =>
    isScored(outcome) && scoredA.has(taskHash) && scoredB.has(taskHash);

  const hasRepeats = tasks.some((pair) => pair.a.episodes.length + pair.b.episodes.length > 2);
  const isExact = !hasRepeats && !hasTwins;

  return {
    pairs: tasks.length,
    onlyA,
    onlyB,
    ...(hasTwins && { hasTwins }),
    test: isExact ? 'mcnemar' : 't',
    pValue: isExact ? mcNemarExact(onlyA, onlyB) : pairedTTest(differences),
    difference: mean(tasks.map((pair) => pair.a.rate - pair.b.rate)),
    differenceInterval: tasks.length > 0 ? pairedInterval(differences) : null,
    detectable: detectableGap(differences),
    unpaired: { a: byTask(a).size - tasks.length, b: byTask(b).size - tasks.length },
    paired: { a: report(a.filter(isPaired)), b: report(b.filter(isPaired)) },
    tasks,
  };
}
