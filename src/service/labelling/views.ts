import type { Agreement } from '../../analysis/agreement';
import type { EpisodeView } from '../episodes/views';

export interface ReviewView {
  readonly id: string;
  readonly name: string;
  readonly seed: number;
  readonly size: number;
  /** How many episodes each person has labelled blind. */
  readonly authors: readonly { readonly author: string; readonly done: number }[];
  /** How many episodes are revealed. */
  readonly revealed: number;
  /** Episodes that two people have labelled, and that are not revealed yet. */
  readonly toReveal: number;
  /** One for each two people, over the revealed episodes that both labelled. */
  readonly agreements: readonly Agreement[];
  /** One for each person, between their revealed tags and the likeliest suggestions. */
  readonly withSuggestions: readonly Agreement[];
  /** The revealed episodes on which they differ, with every blind and settled label. */
  readonly disagreements: readonly EpisodeView[];
}
