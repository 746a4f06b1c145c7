/** How each metric is named and shown. Reports, the paper's tables, charts and exports derive from this. */
import { byTask, type EpisodeResult, type Metrics } from './metrics';
import { isScored } from './outcome';
import { mean, meanInterval, sum, type Interval } from './statistics';
import { formatFigure, type Figure, type Unit } from './tables/table';
import { clusterValues } from './twins';

interface Metric {
  /** A column's heading. */
  readonly title: string;
  /** The title spelt out, for a chart. */
  readonly name?: string;
  /** A sentence for the notes under a table. */
  readonly meaning: string;
  readonly unit: Unit;
  /** Its 95% interval, if tables show one. */
  readonly interval?: (metrics: Metrics) => Interval | null;
  /** One episode's value, if the metric is a plain mean of those. */
  readonly ofEpisode?: (episode: EpisodeResult) => number | null;
}

/** A metric's id is the field of `Metrics` that holds its value, and so its key in JSON and in Python. */
export const METRICS = {
  episodes: { title: 'n', meaning: 'n counts scored episodes.', unit: 'count' },
  sr: {
    title: 'SR',
    name: 'Success rate',
    meaning: 'SR is the share of scored episodes that succeeded.',
    unit: 'rate',
    interval: ({ srInterval }) => srInterval,
  },
  steps: { title: 'Steps', meaning: 'Steps is the mean over successes.', unit: 'mean' },
  stepsAll: {
    title: 'Steps, all',
    name: 'Steps',
    meaning: 'Steps, all is the mean over all scored episodes.',
    unit: 'mean',
    ofEpisode: ({ steps }) => steps,
  },
  tc: {
    title: 'TC',
    name: 'Token consumption',
    meaning: 'TC is the mean of tokens an episode.',
    unit: 'count',
    ofEpisode: ({ tokens }) => tokens,
  },
  tokensPerStep: {
    title: 'Tokens/step',
    meaning: 'Tokens/step is TC over the mean of steps.',
    unit: 'count',
  },
  cleanSr: {
    title: 'Clean SR',
    meaning: 'Clean SR leaves out successes with a needless change of state.',
    unit: 'rate',
  },
  goalShare: {
    title: 'Goal met',
    meaning: 'Goal met is the share of the goal that held at the end.',
    unit: 'rate',
  },
  spl: {
    title: 'SPL',
    meaning: "SPL weighs a success by the plan's length over its own.",
    unit: 'rate',
  },
  refusalRate: {
    title: 'Refused',
    meaning: 'Refused is the share of steps whose action was refused.',
    unit: 'rate',
  },
  cost: {
    title: 'Cost an episode',
    meaning: 'Cost is the mean in US dollars, over the episodes whose cost is known.',
    unit: 'dollars',
  },
} as const satisfies Partial<Record<keyof Metrics, Metric>>;

export type MetricId = keyof typeof METRICS;

/** The columns of a run's report, and of the paper's tables of results. */
export const HEADLINE_METRICS = [
  'episodes',
  'sr',
  'steps',
  'stepsAll',
  'tc',
  'tokensPerStep',
] as const satisfies MetricId[];

export const DETAIL_METRICS = [
  'cleanSr',
  'goalShare',
  'spl',
  'refusalRate',
  'cost',
] as const satisfies MetricId[];

export function titlesOf(ids: readonly MetricId[]): string[] {
  return ids.map((id) => METRICS[id].title);
}

export function meaningsOf(ids: readonly MetricId[]): string {
  return ids.map((id) => METRICS[id].meaning).join(' ');
}

export function figureOf(id: MetricId, metrics: Metrics): Figure {
  const { unit, interval }: Metric = METRICS[id];
  return {
    unit,
    value: metrics[id],
    ...(interval && { interval: interval(metrics), n: metrics.tasks }),
  };
}

export function figuresOf(ids: readonly MetricId[], metrics: Metrics): Figure[] {
  return ids.map((id) => figureOf(id, metrics));
}

/** The value alone, without its interval. */
export function formatMetric(id: MetricId, metrics: Metrics): string {
  return formatFigure({ unit: METRICS[id].unit, value: metrics[id] });
}

/** A mean with its 95% interval over tasks, for a chart's error bars. `most` is what no episode can exceed. */
export function meanFigureOf(
  id: 'stepsAll' | 'tc',
  episodes: readonly EpisodeResult[],
  most?: number,
): Figure {
  const { unit, ofEpisode } = METRICS[id];
  const counted = episodes.filter(
    (episode) => isScored(episode.outcome) && ofEpisode(episode) !== null,
  );
  const tasks = [...byTask(counted)].map(([taskHash, repeats]) => ({
    taskHash,
    pair: repeats[0]?.pair ?? null,
    value: sum(repeats.map((episode) => ofEpisode(episode) ?? 0)) / repeats.length,
  }));
  const means = clusterValues(tasks);
  return { unit, value: mean(means), interval: meanInterval(means, most), n: tasks.length };
}
