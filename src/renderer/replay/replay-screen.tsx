import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useLocation } from 'wouter';
import { formatNumber } from '../../analysis/format';
import type { RunView } from '../../service/views';
import { queries } from '../api/client';
import { Empty, Problem } from '../parts/notices';
import { RunSelect } from '../parts/run-select';
import { Segmented } from '../parts/segmented';
import { paths } from '../paths';
import { EpisodeList } from './episode-list';
import { filtered, OUTCOME_FILTERS, type Filter } from './filters';
import { Player } from './player';
import './replay.css';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
  readonly episodeId: string | undefined;
}

export function ReplayScreen({ runs, run, episodeId }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [filter, setFilter] = useState<Filter>({ outcome: 'all', text: '' });
  const search = useRef<HTMLInputElement>(null);
  const { data: episodes, error } = useQuery(
    queries.episodes.list.queryOptions({ input: { run: run.id } }),
  );
  const shown = filtered(episodes ?? [], filter);
  const selected =
    shown.find(({ id }) => id === episodeId) ??
    shown.find(({ outcome }) => outcome === 'running') ??
    shown.find(OUTCOME_FILTERS.failed.test) ??
    shown[0];

  // Once chosen for the user, an episode stays chosen when it ends or another fails.
  const selectedId = selected?.id;
  useEffect(() => {
    if (selectedId && selectedId !== episodeId)
      navigate(paths.replay(run.id, selectedId), { replace: true });
  }, [selectedId, episodeId, run.id, navigate]);

  useHotkeys(
    'j, k, down, up',
    (event) => {
      const next =
        selected &&
        shown[shown.indexOf(selected) + (['KeyJ', 'ArrowDown'].includes(event.code) ? 1 : -1)];
      if (next) navigate(paths.replay(run.id, next.id), { replace: true });
      // A row that was clicked would otherwise keep its focus ring.
      if (event.target instanceof HTMLAnchorElement) event.target.blur();
    },
    { preventDefault: true },
  );
  useHotkeys('f', () =>
    setFilter({ ...filter, outcome: filter.outcome === 'failed' ? 'all' : 'failed' }),
  );
  useHotkeys('slash', () => search.current?.focus(), { preventDefault: true });

  const options = (['all', 'failed', 'solved'] as const).map((outcome) => {
    const count = filtered(episodes ?? [], { ...filter, outcome }).length;
    return [outcome, `${OUTCOME_FILTERS[outcome].title} ${formatNumber(count)}`] as const;
  });
  return (
    <div className="replay-screen">
      <aside className="episodes">
        <div className="filters">
          <RunSelect
            label="Run"
            runs={runs}
            value={run}
            onChange={(id) => navigate(paths.replay(id))}
          />
          <Segmented
            label="Outcome"
            options={options}
            value={filter.outcome}
            onChange={(outcome) => setFilter({ ...filter, outcome })}
          />
          <label className="search">
            <Search />
            <input
              ref={search}
              aria-label="Search episodes"
              placeholder="Task, tier, words or label"
              value={filter.text}
              onChange={({ target }) => setFilter({ ...filter, text: target.value })}
              onKeyDown={({ key, currentTarget }) => {
                if (key === 'Enter' || key === 'Escape') currentTarget.blur();
              }}
            />
          </label>
          <Problem error={error} />
        </div>
        <EpisodeList episodes={shown} selected={selectedId} />
        <p className="keys">
          <kbd>J</kbd>
          <kbd>K</kbd> episode <kbd>←</kbd>
          <kbd>→</kbd> step <kbd>F</kbd> failed
        </p>
      </aside>
      {selected && <Player run={run} episodeId={selected.id} />}
      {episodes && !selected && (
        <Empty title="No episode matches">Clear the search, or show all outcomes.</Empty>
      )}
    </div>
  );
}
