import type { ReactNode } from 'react';
import { isScored } from '../../analysis/outcome';
import type { EpisodeView } from '../../service/episodes/views';
import type { RunView } from '../../service/runs/views';
import { FAMILIES, FAMILY_NAMES, PAPER_TIERS, TIER_NAMES } from '../../sim/task/tiers';
import { paths } from '../navigation/paths';
import { isByHand } from '../shared/design-facts';
import { Tile } from '../shared/marks';
import { useDesign } from '../shared/use-designs';

const ROW_NAMES = { ...TIER_NAMES, ...FAMILY_NAMES };

/** A row for each of the paper's tiers, and one for each family of challenge. */
export function EpisodeGrid({
  run,
  episodes,
}: {
  readonly run: RunView;
  readonly episodes: readonly EpisodeView[];
}): ReactNode {
  const design = useDesign(run.agent);
  const rows = Map.groupBy(episodes, ({ family, tier }) => family ?? tier);
  const hrefOf = ({ id, outcome }: EpisodeView): string =>
    (isByHand(design) && !isScored(outcome) ? paths.play : paths.replay)(run.id, id);
  return (
    <div className="episode-grid">
      {[...PAPER_TIERS, ...FAMILIES]
        .filter((row) => rows.has(row))
        .map((row) => (
          <div key={row}>
            <span className="muted">{ROW_NAMES[row]}</span>
            <div className="tiles">
              {rows.get(row)?.map((episode) => (
                <Tile key={episode.id} episode={episode} href={hrefOf(episode)} />
              ))}
            </div>
          </div>
        ))}
    </div>
  );
}
