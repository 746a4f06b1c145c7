import { useQueries } from '@tanstack/react-query';
import { formatScored, formatShards } from '../../analysis/format';
import { measure } from '../../analysis/metrics';
import { isScored } from '../../analysis/outcome';
import { plural } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { runColour } from '../shared/colours';
import type { Filter } from '../shared/episode-filter';
import { runTitle, shortName } from '../shared/run-facts';

/** A run, as the charts draw it. */
export interface Series {
  readonly run: RunView;
  readonly name: string;
  readonly colour: string;
  readonly episodes: readonly EpisodeView[];
  /** The filter that has already been applied to `episodes`. */
  readonly filter: Filter;
}

/** Empty until every run's episodes have loaded. */
export function useSeries(
  runs: readonly RunView[],
  shown: readonly RunView[],
): { series: Series[]; error: Error | null } {
  const lists = useQueries({
    queries: shown.map(({ id }) => queries.episodes.list.queryOptions({ input: { run: id } })),
  });
  const isDistinct = new Set(shown.map(shortName)).size === shown.length;
  const series = shown.map((run, index): Series => ({
    run,
    name: runTitle({ ...run, name: isDistinct ? shortName(run) : run.name }),
    colour: runColour(runs, run, shown),
    episodes: lists[index]?.data ?? [],
    filter: {},
  }));
  return {
    series: lists.every(({ data }) => data) ? series : [],
    error: lists.find(({ error }) => error)?.error ?? null,
  };
}

/** The hashes of the tasks that every run has a score for. */
export function sharedTasks(series: readonly Series[]): Set<string> {
  const [first = new Set<string>(), ...others] = series.map(
    ({ episodes }) =>
      new Set(episodes.filter(({ outcome }) => isScored(outcome)).map(({ taskHash }) => taskHash)),
  );
  return new Set([...first].filter((hash) => others.every((scored) => scored.has(hash))));
}

export function narrowed(series: Series, hashes: ReadonlySet<string>): Series {
  const episodes = series.episodes.filter(({ taskHash }) => hashes.has(taskHash));
  return episodes.length === series.episodes.length
    ? series
    : {
        ...series,
        episodes,
        filter: { tasks: [...new Set(episodes.map(({ task }) => task))].join(',') },
      };
}

/** The most steps that any of its episodes may take, since a challenge task has a limit of its own. */
export function longestLimit({ run, episodes }: Series): number {
  const ofRun = Number(run.manifest.maxSteps);
  return episodes.reduce((most, { stepLimit }) => Math.max(most, stepLimit ?? ofRun), 0);
}

export function episodesHref({ run, filter }: Series, narrower: Filter): string {
  return paths.replay(run.id, undefined, { ...filter, ...narrower });
}

export function openEpisodes(series: Series, narrower: Filter): void {
  go(episodesHref(series, narrower));
}

/** What a chart covers, in lines for its saved picture, which is read without the page around it. */
export function describeCoverage(series: readonly Series[]): string[] {
  const counts = series.map(({ run, episodes }) => {
    const metrics = measure(episodes);
    const part = run.shards ? `, ${formatShards(run.shards)}` : '';
    return `${runTitle(run)}: n = ${formatScored(metrics)}, on ${plural(metrics.tasks, 'task')}${part}`;
  });
  const isNarrowed = series.some(({ filter }) => filter.tasks);
  return [...(isNarrowed ? ['Only the tasks that all these runs have scored.'] : []), ...counts];
}
