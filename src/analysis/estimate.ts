/** What runs are estimated to take, in tokens and in dollars. */
import type { Interval } from './statistics';

export const ESTIMATE_BASIS = [
  'From every task solved at once to every episode reaching the step limit, in o200k_base tokens with an 80-word summary or a 30-word thought.',
  'Only the low cost of a conversation counts on the prompt cache.',
  'Reasoning is not counted, and may cost several times as much.',
].join(' ');

interface Totals {
  readonly episodes: number;
  readonly tokens: Interval;
  readonly cost: Interval | null;
}

/** One unknown cost makes the whole unknown. */
export function totalOf(parts: readonly Totals[]): Totals {
  const add = (a: Interval, b: Interval): Interval => [a[0] + b[0], a[1] + b[1]];
  return parts.reduce<Totals>(
    (total, { episodes, tokens, cost }) => ({
      episodes: total.episodes + episodes,
      tokens: add(total.tokens, tokens),
      cost: total.cost && cost && add(total.cost, cost),
    }),
    { episodes: 0, tokens: [0, 0], cost: [0, 0] },
  );
}
