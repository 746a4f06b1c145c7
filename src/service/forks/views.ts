import type { EpisodeView } from '../episodes/views';

export interface Relative extends EpisodeView {
  /** 0 for the episode that is no fork. */
  readonly depth: number;
  readonly agent: string;
}
