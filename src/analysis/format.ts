/** Metrics in words, for the terminal and the window. */
import { formatInterval, formatNumber, formatRate, plural } from '../base/format';
import { TIER_NAMES, TIERS } from '../sim/task/tiers';
import type { Comparison } from './comparison';
import type { Metrics, Report } from './metrics';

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
