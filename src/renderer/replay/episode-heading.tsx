import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../base/format';
import type { Replay } from '../../service/episodes/views';
import { SCENARIO_NAMES, TIER_NAMES } from '../../sim/task/tiers';
import { OutcomeBadge } from '../shared/marks';
import { Problem } from '../ui/notices';
import { usePlayer } from './use-player';

export function EpisodeHeading({ replay }: { readonly replay: Replay }): ReactNode {
  const { task, tier, scenario, steps, tokens } = replay;
  const player = usePlayer(replay);
  const facts = [
    replay.fork && `From step ${replay.forkStep ?? 1}: ${replay.fork.title}`,
    task,
    TIER_NAMES[tier],
    player,
    plural(steps.length, 'step'),
    !!tokens && `${formatNumber(tokens)} tokens`,
    SCENARIO_NAMES[scenario - 1],
    replay.definition.level && `level ${replay.definition.level}`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      <p className="line muted">
        <OutcomeBadge outcome={replay.outcome} />
        {replay.privileged && <span className="badge warning">Privileged</span>}
        {replay.fork && <span className="badge live">Fork</span>}
        <span className="clipped" title={facts}>
          {facts}
        </span>
      </p>
      <Problem error={replay.error} />
    </>
  );
}
