import type { ReactNode } from 'react';
import { isScored } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';
import { TIER_NAMES, PAPER_TIERS } from '../../sim/task/tiers';
import { paths } from '../navigation/paths';
import { isByHand } from '../shared/design-facts';
import { Tile } from '../shared/marks';
import { useDesign } from '../shared/use-designs';

export function EpisodeGrid({
  run,
  episodes,
}: {
  readonly run: RunView;
  readonly episodes: readonly EpisodeView[];
}): ReactNode {
  const design = useDesign(run.agent);
  const byTier = Map.groupBy(episodes, (episode) => episode.tier);
  const hrefOf = ({ id, outcome }: EpisodeView): string =>
    (isByHand(design) && !isScored(outcome) ? paths.play : paths.replay)(run.id, id);
  return (
    <div className="episode-grid">
      {PAPER_TIERS.filter((tier) => byTier.has(tier)).map((tier) => (
        <div key={tier}>
          <span className="muted">{TIER_NAMES[tier]}</span>
          <div className="tiles">
            {byTier.get(tier)?.map((episode) => (
              <Tile key={episode.id} episode={episode} href={hrefOf(episode)} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
