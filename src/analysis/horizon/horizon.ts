import { FAMILIES, type Family } from '../../sim/task/tiers';
import { allWon, taskRates, type EpisodeResult } from '../metrics';
import { isScored } from '../outcome';
import { sum } from '../statistics';
import { clustersOf } from '../twins';
import { curveOf, type Curve, type Draw } from './curve';

export interface Horizon extends Curve {
  readonly family: Family;
  /** The scored ones. */
  readonly episodes: number;
  /** The same for winning both twins of a pair. Null without a pair whose twins both have a score. */
  readonly pairs: Curve | null;
}

/** The scored episodes of a task or of a pair of twins, as each task's rate. */
export interface Cluster {
  readonly level: number;
  readonly rates: readonly number[];
}

/** Sorted, so that the bootstrap does not depend on the order of the episodes. */
export function clustersIn(scored: readonly EpisodeResult[]): Cluster[] {
  return clustersOf(scored)
    .map((own) => ({ level: own[0]?.level ?? 1, rates: taskRates(own) }))
    .sort(
      (a, b) => a.level - b.level || sum(a.rates) - sum(b.rates) || a.rates.length - b.rates.length,
    );
}

/** A pair is won only if both of its twins are. */
export function wholeDraw({ level, rates }: Cluster): Draw {
  return { level, wins: allWon(rates), trials: 1 };
}

/** One for each family that has a score. `randomFor` gives a seeded stream for the curve of that name. */
export function horizonsOf(
  episodes: readonly EpisodeResult[],
  randomFor: (curve: string) => () => number,
): Horizon[] {
  return FAMILIES.flatMap((family) => {
    const scored = episodes.filter((each) => each.family === family && isScored(each.outcome));
    if (scored.length === 0) return [];
    const clusters = clustersIn(scored);
    const tasks = clusters.map(({ level, rates }) => ({
      level,
      wins: sum(rates),
      trials: rates.length,
    }));
    const pairs = clusters.filter(({ rates }) => rates.length > 1).map(wholeDraw);
    return {
      family,
      episodes: scored.length,
      ...curveOf(tasks, randomFor(family)),
      pairs: pairs.length > 0 ? curveOf(pairs, randomFor(`${family} pairs`)) : null,
    };
  });
}
