import { useQuery } from '@tanstack/react-query';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { usePathParams, useQueryParams } from '../navigation/hash-router';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { filtered, filterIn } from '../shared/episode-filter';
import { RunSelect } from '../shared/run-select';
import { Button } from '../ui/buttons';
import { Empty, Pending } from '../ui/notices';
import { EpisodeBrowser } from './episode-browser';
import { FilterBar } from './filter-bar';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}

export function ReplayScreen({ runs, run }: Props): ReactNode {
  const { episode: episodeId } = usePathParams();
  const params = useQueryParams();
  const { data: episodes, error } = useQuery(
    queries.episodes.list.queryOptions({ input: { run: run.id } }),
  );
  const filter = filterIn(params);
  const matching = filtered(episodes ?? [], filter);

  // A queue keeps the episodes that it began with, though tagging takes them out of its filter.
  const key = params.queue && episodes ? JSON.stringify([run.id, filter]) : undefined;
  const [queue, setQueue] = useState<{ key: string | undefined; ids: ReadonlySet<string> }>({
    key: undefined,
    ids: new Set(),
  });
  if (queue.key !== key) setQueue({ key, ids: new Set(matching.map(({ id }) => id)) });
  const toggleQueue = (): void => setParams({ queue: params.queue ? undefined : '1' });
  useHotkeys('q', toggleQueue);

  const controls = (
    <>
      <RunSelect
        label="Run"
        runs={runs}
        value={run}
        onChange={(id) => go(paths.replay(id, undefined, filter))}
      />
      <FilterBar episodes={episodes ?? []} filter={filter} />
    </>
  );
  return (
    <EpisodeBrowser
      episodes={key ? (episodes ?? []).filter(({ id }) => queue.ids.has(id)) : matching}
      episodeId={episodeId}
      hrefOf={(id) => paths.replay(run.id, id, { ...filter, queue: params.queue })}
      isQueue={!!params.queue}
      controls={controls}
      footer={
        <Button
          Icon={ListChecks}
          title="Each tag then moves on to the next episode (Q)"
          onClick={toggleQueue}
        >
          {params.queue ? 'Leave the queue' : 'Review as a queue'}
        </Button>
      }
      whenEmpty={
        episodes ? (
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
