import { isRerun, type EpisodeRow } from '../../records/episode';
import type { Connection } from '../../store/connection';
import { forksOf, parentOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { getRun } from '../../store/lookup';
import { episodeView } from '../episodes/read';
import type { Relative } from './views';

/** The whole tree that an episode stands in, each parent ahead of its forks. */
export function familyOf(db: Connection, episode: EpisodeRow): Relative[] {
  const rootOf = (row: EpisodeRow): EpisodeRow => {
    const parent = parentOf(db, row);
    return parent ? rootOf(parent) : row;
  };
  const from = (row: EpisodeRow, depth: number): Relative[] => {
    const forks = forksOf(db, row.id).flatMap((fork) => from(fork, depth + 1));
    // An attribution has dozens of reruns. One shows only if it is asked about, or has been forked.
    if (isRerun(row) && forks.length === 0 && row.id !== episode.id) return [];
    const { agent } = getRun(db, row.run);
    return [{ ...episodeView(row, labelsOf(db, row.id)), depth, agent }, ...forks];
  };
  return from(rootOf(episode), 0);
}
