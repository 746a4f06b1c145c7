import { useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { EpisodeView } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { useQueryParams } from '../navigation/hash-router';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { filtered, filterIn, type Filter } from '../shared/episode-filter';
import { RunSelect } from '../shared/run-select';
import { WaitingNotice } from '../shared/waiting-notice';
import { Button } from '../ui/buttons';
import { Empty, Pending } from '../ui/notices';
import { EpisodeBrowser } from './episode-browser';
import { FilterBar } from './filter-bar';
import { useLinkedEpisode } from './use-linked-episode';
import { useSites } from './use-sites';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}

export function ReplayScreen({ runs, run }: Props): ReactNode {
  const params = useQueryParams();
  const { data: episodes, error } = useQuery(
    queries.episodes.list.queryOptions({ input: { run: run.id } }),
  );
  const filter = filterIn(params);
  const linked = useLinkedEpisode(episodes, true);
  const home = linked.family[0]?.run ?? run.id;
  useRedirect(home !== run.id && paths.replay(home, linked.id, params));
  const sites = useSites(run.id, episodes, filter);
  const matching = new Set(filtered(sites.episodes ?? [], filter).map(({ id }) => id));
  // The open episode stays in the list whatever the filter, so that a link or a tag never puts another on screen.
  const listOf = (ids: ReadonlySet<string>): EpisodeView[] =>
    episodes?.filter((episode) => episode === linked.row || ids.has(episode.id)) ?? [];
  function changeFilter(changes: Filter): void {
    const next = { ...filter, ...changes };
    if (linked.row && filtered([linked.row], next).length > 0) setParams(changes);
    else go(paths.replay(run.id, undefined, { ...next, queue: params.queue }), { replace: true });
  }

  // A queue keeps the episodes that it began with, though tagging takes them out of its filter.
  const key = params.queue && sites.episodes ? JSON.stringify([run.id, filter]) : undefined;
  const [queue, setQueue] = useState<{ key: string | undefined; ids: ReadonlySet<string> }>({
    key: undefined,
    ids: new Set(),
  });
  if (queue.key !== key) setQueue({ key, ids: new Set(listOf(matching).map(({ id }) => id)) });
  const toggleQueue = (): void => setParams({ queue: params.queue ? undefined : '1' });
  useHotkeys('q', toggleQueue);

  const controls = (
    <>
      <RunSelect
        label="Run"
        runs={runs}
        value={run}
        onChange={(id) => go(paths.replay(id, undefined, { ...filter, finding: undefined }))}
      />
      <WaitingNotice run={run} />
      <FilterBar
        episodes={sites.episodes ?? []}
        finding={sites.title}
        filter={filter}
        onChange={changeFilter}
      />
    </>
  );
  return (
    <EpisodeBrowser
      key={run.id}
      episodes={listOf(key ? queue.ids : matching)}
      linked={linked}
      hrefOf={(id) =>
        paths.replay(run.id, id, { ...filter, ...sites.paramsOf(id), queue: params.queue })
      }
      isQueue={!!params.queue}
      controls={controls}
      footer={
        <>
          {!key && linked.row && !matching.has(linked.row.id) && (
            <small className="muted">The open episode is outside this filter.</small>
          )}
          <Button
            Icon={ListChecks}
            title="Each tag then moves on to the next episode (Q)"
            onClick={toggleQueue}
          >
            {params.queue ? 'Leave the queue' : 'Review as a queue'}
          </Button>
        </>
      }
      whenEmpty={
        sites.episodes && !linked.id ? (
          <Empty
            title="No episode matches"
            action={
              <a className="button" href={paths.replay(run.id)}>
                Clear the filter
              </a>
            }
          />
        ) : (
          <Pending error={error}>Loading the episodes…</Pending>
        )
      }
    />
  );
}
