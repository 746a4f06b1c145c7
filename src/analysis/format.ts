/** Metrics in words, for the terminal and the window. */
import {
  capitalised,
  formatCost,
  formatInterval,
  formatNumber,
  formatRate,
  plural,
} from '../base/format';
import { TIER_NAMES, TIERS, tiersOf } from '../sim/task/tiers';
import type { Comparison } from './comparison';
import { formatMetric, HEADLINE_METRICS, METRICS } from './metric-table';
import { measure, type Metrics, type Report, type TwinScore } from './metrics';
import { sum } from './statistics';

/** The scored episodes, as "n of N" when some are not. */
export function formatScored({ episodes, errors, unfinished }: Metrics): string {
  const total = episodes + errors + unfinished;
  return total === episodes
    ? formatNumber(total)
    : `${formatNumber(episodes)} of ${formatNumber(total)}`;
}

/** Such as "1 of 4 shards", for a run that lacks some. */
export function formatShards({ held, count }: { held: readonly number[]; count: number }): string {
  return `${held.length} of ${count} shards`;
}

/** Such as "2 of 4 episodes have no score", for metrics that lack some. */
export function describeUnscored({ episodes, errors, unfinished }: Metrics): string {
  const missing = errors + unfinished;
  if (episodes === 0)
    return missing === 1
      ? 'the only episode has no score'
      : `none of the ${formatNumber(missing)} episodes has a score`;
  return `${formatNumber(missing)} of ${formatNumber(episodes + missing)} episodes ${missing === 1 ? 'has' : 'have'} no score`;
}

/** What a reader must know before trusting these figures. */
export function caveats(metrics: Metrics): string[] {
  const { episodes, tasks, errors, unfinished, unknownTokens, srBounds } = metrics;
  const missing = [
    errors > 0 && `${formatNumber(errors)} in error`,
    unfinished > 0 && `${formatNumber(unfinished)} unfinished`,
  ];
  // With no score at all, the bounds are 0% and 100%, which says nothing.
  const bounds = episodes > 0 ? `, so the final SR lies within ${formatInterval(srBounds)}` : '';
  return [
    errors + unfinished > 0 &&
      `${capitalised(describeUnscored(metrics))} (${missing.filter(Boolean).join(', ')})${bounds}.`,
    episodes > tasks &&
      `Repeats are averaged within each task${tasks > 1 ? `, and the ${plural(tasks, 'task')} weigh equally` : ''}.`,
    unknownTokens > 0 && `TC leaves out ${plural(unknownTokens, 'episode')} with no token count.`,
  ].filter((caveat) => caveat !== false);
}

interface ReportColumn {
  readonly title: string;
  readonly value: (metrics: Metrics) => string;
}

/** The headline metrics as a run's report shows them: n as "n of N", and SR's interval in a column of its own. */
export const REPORT_COLUMNS = HEADLINE_METRICS.flatMap((id): ReportColumn[] => {
  const { title } = METRICS[id];
  if (id === 'episodes') return [{ title, value: formatScored }];
  const column: ReportColumn = { title, value: (metrics) => formatMetric(id, metrics) };
  return id === 'sr'
    ? [column, { title: '95% interval', value: ({ srInterval }) => formatInterval(srInterval) }]
    : [column];
});

/** Each tier and then the whole, with its metrics in each of the reports. */
export function tierRows(reports: readonly Report[]): { tier: string; metrics: Metrics[] }[] {
  const rows = TIERS.map((tier) => ({
    tier,
    metrics: reports.map(({ byTier }) => byTier[tier] ?? measure([])),
  }));
  const shown = tiersOf(
    rows.filter(({ metrics }) =>
      metrics.some(({ episodes, errors, unfinished }) => episodes + errors + unfinished > 0),
    ),
  );
  return [
    ...rows
      .filter(({ tier }) => shown.includes(tier))
      .map(({ tier, metrics }) => ({ tier: TIER_NAMES[tier], metrics })),
    { tier: 'Overall', metrics: reports.map(({ overall }) => overall) },
  ];
}

export const TWINS_COUNT_ONCE =
  'Twins are not independent, so intervals and tests count a pair of them once.';

export function describeTwins({ pairs, sr, srInterval }: TwinScore): string {
  return `Both twins were won in ${formatRate(sr)} of ${plural(pairs, 'pair')} (${formatInterval(srInterval)}).`;
}

/** Whether a gap between two runs could be chance, and how large a gap their tasks could show. */
export function chanceSentence({
  pairs,
  pValue,
  detectable,
  hasTwins,
}: Pick<Comparison, 'pairs' | 'pValue' | 'detectable' | 'hasTwins'>): string {
  const significance =
    pValue < 0.05
      ? 'A gap this large is unlikely to be chance.'
      : 'This gap could well be chance, which does not show that the two are alike.';
  const power =
    detectable === null
      ? 'too few to show any gap reliably'
      : `enough to show a true gap of about ${formatNumber(detectable * 100)} points four times in five`;
  return `${significance} ${plural(pairs, 'task')} ${pairs === 1 ? 'is' : 'are'} ${power}.${hasTwins ? ` ${TWINS_COUNT_ONCE}` : ''}`;
}

export function describePromptCache({
  tokens,
  cost,
}: {
  tokens: number;
  cost: number | null;
}): string {
  return `Read from the prompt cache: ${plural(tokens, 'token')}${cost === null ? '' : `, for ${formatCost(cost)}`}.`;
}

interface Spender {
  readonly spent: { readonly tokens: number; readonly cost: number };
  readonly hasUnknownCost: boolean;
}

/** What these runs paid together, such as "at least $0.15". False if no cost is known. */
export function formatSpentCost(runs: readonly Spender[]): string | false {
  const cost = sum(runs.map(({ spent }) => spent.cost));
  const isPartial = runs.some(({ hasUnknownCost }) => hasUnknownCost);
  return cost > 0 && `${isPartial ? 'at least ' : ''}${formatCost(cost)}`;
}

/** Such as "1,200 tokens, $0.15". */
export function describeSpending(runs: readonly Spender[]): string {
  const tokens = sum(runs.map(({ spent }) => spent.tokens));
  return [plural(tokens, 'token'), formatSpentCost(runs)].filter(Boolean).join(', ');
}

/** Two means that stand side by side are taken to be over the same episodes, unless this says otherwise. */
export function pairedTokenCaveats(
  compared: Pick<Comparison, 'paired'> & Record<'a' | 'b', { readonly name: string }>,
): string[] {
  return (['a', 'b'] as const).flatMap((side) => {
    const { unknownTokens, tc } = compared.paired[side].overall;
    return unknownTokens > 0 && tc !== null
      ? `${compared[side].name}: TC leaves out ${plural(unknownTokens, 'episode')} with no token count, so the two TCs are not like for like.`
      : [];
  });
}
