import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { plural } from '../../analysis/format';
import type { EpisodeView, RunView } from '../../service/views';
import { TIER_NAMES, TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { OUTCOME_LOOK } from '../parts/marks';
import { Problem } from '../parts/notices';
import { paths } from '../paths';

function Tile({ episode }: { readonly episode: EpisodeView }): ReactNode {
  const { name, Icon, tone } = OUTCOME_LOOK[episode.outcome];
  const title = `${episode.task}: ${name}, ${plural(episode.steps, 'step')}\n${episode.instruction}`;
  return (
    <Link
      href={paths.replay(episode.run, episode.id)}
      className={`tile ${tone}`}
      title={title}
      aria-label={title}
    >
      {episode.outcome === 'running' ? episode.steps : <Icon />}
    </Link>
  );
}

/** A tile for each episode. One under way shows its step. */
export function EpisodeGrid({ run }: { readonly run: RunView }): ReactNode {
  const { data: episodes = [], error } = useQuery(
    queries.episodes.list.queryOptions({ input: { run: run.id } }),
  );
  const byTier = Map.groupBy(episodes, (episode) => episode.tier);
  return (
    <div className="episode-grid">
      <Problem error={error} />
      {TIERS.filter((tier) => byTier.has(tier)).map((tier) => (
        <div key={tier}>
          <span className="muted">{TIER_NAMES[tier]}</span>
          <div className="tiles">
            {byTier.get(tier)?.map((episode) => (
              <Tile key={episode.id} episode={episode} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
