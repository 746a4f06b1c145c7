import { forkOf, type EpisodeRow } from '../../records/episode';
import type { Directions } from '../execution/hooks';

/** A fork's repairs hold at every step, and its edit at its first step alone. */
export function forkDirections(episode: EpisodeRow): Directions {
  const { edit, foreign = 0, repairs, wording } = forkOf(episode) ?? {};
  return {
    hiddenSteps: foreign,
    interventionAt: (step) => ({ repairs, wording, ...(step === episode.forkStep && edit) }),
  };
}
