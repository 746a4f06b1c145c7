/** Figures as the terminal and the window both show them. What is unknown is a dash, never zero. */
import { TIER_NAMES, TIERS } from '../sim/task/tiers';
import type { Comparison } from './comparison';
import type { Metrics, Report } from './metrics';
import type { Interval } from './statistics';

const UNKNOWN = '–';

export function formatNumber(value: number | null, digits = 0): string {
  return (
    value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) ??
    UNKNOWN
  );
}

export function formatRate(rate: number | null): string {
  return rate === null ? UNKNOWN : `${formatNumber(rate * 100, 1)}%`;
}

export function formatInterval(interval: Interval | null): string {
  return interval ? `${formatNumber(interval[0] * 100, 1)}–${formatRate(interval[1])}` : UNKNOWN;
}

export function formatPoints(difference: number | null): string {
  return difference === null
    ? UNKNOWN
    : `${difference < 0 ? '−' : '+'}${formatNumber(Math.abs(difference) * 100, 1)}`;
}

/** In US dollars, with enough digits for a small sum to show. */
export function formatCost(dollars: number | null): string {
  return dollars === null
    ? UNKNOWN
    : `$${formatNumber(dollars, dollars > 0 && dollars < 0.1 ? 4 : 2)}`;
}

export function formatPValue(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 3)}`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The scored episodes, as "n of N" when some are not. */
export function formatScored({ episodes, errors, unfinished }: Metrics): string {
  const total = episodes + errors + unfinished;
  return total === episodes
    ? formatNumber(total)
    : `${formatNumber(episodes)} of ${formatNumber(total)}`;
}

/** What a reader must know before trusting these figures. */
export function caveats(metrics: Metrics): string[] {
  const { episodes, tasks, errors, unfinished, unknownTokens, srBounds } = metrics;
  const missing = [
    errors > 0 && `${formatNumber(errors)} in error`,
    unfinished > 0 && `${formatNumber(unfinished)} unfinished`,
  ];
  return [
    errors + unfinished > 0 &&
      `Only ${formatScored(metrics)} episodes are scored (${missing.filter(Boolean).join(', ')}), so the final SR lies within ${formatInterval(srBounds)}.`,
    episodes > tasks &&
      `Repeats are averaged within each task, and the ${plural(tasks, 'task')} weigh equally.`,
    unknownTokens > 0 && `TC leaves out ${plural(unknownTokens, 'episode')} with no token count.`,
  ].filter((caveat) => caveat !== false);
}

/** The columns of a table of metrics. */
export const FIGURES: readonly {
  title: string;
  meaning: string;
  value: (metrics: Metrics) => string;
}[] = [
  { title: 'n', meaning: 'Scored episodes', value: formatScored },
  { title: 'SR', meaning: 'Success rate', value: ({ sr }) => formatRate(sr) },
  {
    title: '95% interval',
    meaning: "Wilson's score interval",
    value: ({ srInterval }) => formatInterval(srInterval),
  },
  {
    title: 'Steps',
    meaning: 'Mean steps of the successes',
    value: ({ steps }) => formatNumber(steps, 1),
  },
  {
    title: 'Steps, all',
    meaning: 'Mean steps of all scored episodes',
    value: ({ stepsAll }) => formatNumber(stepsAll, 1),
  },
  { title: 'TC', meaning: 'Mean tokens an episode', value: ({ tc }) => formatNumber(tc) },
  {
    title: 'Tokens/step',
    meaning: 'TC over the mean of steps',
    value: ({ tokensPerStep }) => formatNumber(tokensPerStep),
  },
];

/** Each tier and then the whole, with its metrics in each of the reports. */
export function tierRows(reports: readonly Report[]): { tier: string; metrics: Metrics[] }[] {
  return [
    ...TIERS.map((tier) => ({
      tier: TIER_NAMES[tier],
      metrics: reports.map(({ byTier }) => byTier[tier]),
    })),
    { tier: 'Overall', metrics: reports.map(({ overall }) => overall) },
  ];
}

export function formatRange(range: Interval): string {
  return range
    .map((end) => end.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 }))
    .join(' to ');
}

export function formatCostRange(range: Interval | null): string {
  return range?.map(formatCost).join(' to ') ?? UNKNOWN;
}

/** Whether a gap between two runs could be chance, and how large a gap their tasks could show. */
export function chanceSentence({
  pairs,
  pValue,
  detectable,
}: Pick<Comparison, 'pairs' | 'pValue' | 'detectable'>): string {
  const verdict =
    pValue < 0.05
      ? 'A gap this large is unlikely to be chance.'
      : 'This gap could well be chance, which does not show that the two are alike.';
  const power =
    detectable === null
      ? 'too few to show any gap reliably'
      : `enough to show a true gap of about ${formatNumber(detectable * 100)} points four times in five`;
  return `${verdict} ${plural(pairs, 'task')} ${pairs === 1 ? 'is' : 'are'} ${power}.`;
}
