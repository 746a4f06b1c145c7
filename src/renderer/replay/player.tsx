import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { formatNumber, plural } from '../../analysis/format';
import type { Replay, RunView } from '../../service/views';
import { SCENARIOS, TIER_NAMES } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { OutcomeBadge } from '../parts/marks';
import { Problem } from '../parts/notices';
import { framesOf } from './frames';
import { Inspector } from './inspector';
import { LabelBar } from './label-bar';
import { Lanes } from './lanes';
import { Stage } from './stage';
import { Transport } from './transport';
import { usePlayhead } from './use-playhead';

interface Props {
  readonly run: RunView;
  readonly replay: Replay;
  /** The replay is still the last episode's, while the chosen one loads. */
  readonly isStale: boolean;
}

function Loaded({ run, replay, isStale }: Props): ReactNode {
  const { start, steps, outcome } = replay;
  const frames = useMemo(() => framesOf({ start, steps }), [start, steps]);
  const playhead = usePlayhead(
    replay.id,
    steps.length,
    outcome === 'running' || outcome === 'pending',
  );
  const frame = frames[playhead.index] ?? frames[0];

  return (
    <>
      <section className="theatre" aria-busy={isStale}>
        <header>
          <h2 title={replay.instruction}>{replay.instruction}</h2>
          <p className="line muted">
            <OutcomeBadge outcome={outcome} />
            {run.privileged && <span className="badge warning">Privileged</span>}
            <span className="clipped">
              {replay.task} · {TIER_NAMES[replay.tier]} · {SCENARIOS[replay.scenario - 1]?.name} ·{' '}
              {run.model ?? run.agent} · {plural(steps.length, 'step')}
              {replay.tokens !== 0 && ` · ${formatNumber(replay.tokens)} tokens`}
            </span>
          </p>
          <Problem error={replay.error} />
        </header>
        <Stage replay={replay} frames={frames} frame={frame} />
        <Transport playhead={playhead} />
        <Lanes replay={replay} frames={frames} playhead={playhead} />
      </section>
      <aside className="inspector">
        <Inspector replay={replay} frames={frames} frame={frame} onSeek={playhead.seek} />
        <LabelBar
          replay={replay}
          step={playhead.index}
          isDisabled={isStale}
          onSeek={playhead.seek}
        />
      </aside>
    </>
  );
}

/** The last episode stays up until the next has loaded, so the 3D view is never torn down between them. */
export function Player({
  run,
  episodeId,
}: {
  readonly run: RunView;
  readonly episodeId: string;
}): ReactNode {
  const { data, error, isPlaceholderData } = useQuery(
    queries.episodes.replay.queryOptions({
      input: { episode: episodeId },
      placeholderData: keepPreviousData,
    }),
  );
  return data ? (
    <Loaded run={run} replay={data} isStale={isPlaceholderData} />
  ) : (
    <Problem error={error} />
  );
}
