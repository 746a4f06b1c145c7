/** Twins differ by one fact, so their outcomes are not independent. Intervals and tests count a pair once. */
import { mean, sum } from './statistics';

interface Paired {
  readonly taskHash: string;
  readonly pair: string | null;
}

/** One list for each pair of twins, and one for each task that has no twin. */
export function clustersOf<Item extends Paired>(items: readonly Item[]): Item[][] {
  const groups = Map.groupBy(items, ({ pair, taskHash }) =>
    pair === null ? taskHash : `pair ${pair}`,
  );
  return [...groups.values()];
}

/** How many independent tasks these are worth, if twins always ended alike (Kish's effective size). */
export function effectiveTasks(episodes: readonly Paired[]): number {
  const sizes = clustersOf(episodes).map(
    (own) => new Set(own.map(({ taskHash }) => taskHash)).size,
  );
  return sizes.length === 0 ? 0 : sum(sizes) ** 2 / sum(sizes.map((size) => size ** 2));
}

/** From a value for each task to independent values, one for each cluster, with the same mean. */
export function clusterValues(tasks: readonly (Paired & { readonly value: number })[]): number[] {
  const values = tasks.map(({ value }) => value);
  const clusters = clustersOf(tasks);
  if (clusters.length === tasks.length) return values;
  const [centre, size] = [mean(values) ?? 0, tasks.length / clusters.length];
  return clusters.map((own) => centre + sum(own.map(({ value }) => value - centre)) / size);
}
