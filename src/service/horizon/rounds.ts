/** What an adaptive run is to play next. It is read off the run's episodes, so a resumed run takes the same course. */
import { nextLevels } from '../../analysis/horizon/climb';
import { clustersIn, wholeDraw } from '../../analysis/horizon/horizon';
import { isScored } from '../../analysis/outcome';
import type { EpisodeRow } from '../../records/episode';
import { adaptiveOf, type Adaptive, type RunRow } from '../../records/run';
import type { Family } from '../../sim/task/tiers';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';

/** A house has only so many objects, so a generator may accept a level that it can no longer make harder. */
const HIGHEST_LEVEL = 64;

export function episodesOfFamily(db: Connection, run: RunRow, family: Family): EpisodeRow[] {
  return listEpisodes(db, run.id).filter((episode) => episode.family === family);
}

/** The levels of a family's next round. None while one of its `episodes` has no score, since an error is no failure. */
export function dueLevels(
  { budget, tops }: Adaptive,
  family: Family,
  episodes: readonly EpisodeRow[],
): number[] {
  if (!episodes.every(({ outcome }) => isScored(outcome))) return [];
  const size = episodes.some(({ pair }) => pair !== null) ? 2 : 1;
  const room = Math.max(0, Math.floor((budget - episodes.length) / size));
  return nextLevels(clustersIn(episodes).map(wholeDraw), tops[family] ?? HIGHEST_LEVEL).slice(
    0,
    room,
  );
}

/** An adaptive run that was stopped between two rounds has no unfinished episode, and is not finished. */
export function hasDueRound(db: Connection, run: RunRow): boolean {
  const adaptive = adaptiveOf(run);
  return !!adaptive?.families.some(
    (family) => dueLevels(adaptive, family, episodesOfFamily(db, run, family)).length > 0,
  );
}

export function adaptiveWarnings(run: RunRow): string[] {
  return adaptiveOf(run)
    ? [
        "Its outcomes chose its levels, so its overall SR cannot be set against another run's. Compare their levels of 50% success.",
      ]
    : [];
}
