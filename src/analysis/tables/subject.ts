import { TIER_NAMES, tiersOf } from '../../sim/task/tiers';
import type { EpisodeResult } from '../metrics';

/** Means are over the answered calls that reported the figure. */
export interface ProbeUsage {
  readonly probe: string;
  readonly answered: number;
  readonly failed: number;
  readonly cached: number;
  readonly prompt: number | null;
  readonly cachedPrompt: number | null;
  readonly reply: number | null;
  readonly reasoning: number | null;
  readonly latencyMs: number | null;
}

/** A run, as the tables need it. */
export interface Subject {
  readonly id: string;
  readonly name: string;
  /** Null for an agent without probes that call a model. */
  readonly llm: {
    readonly preset: string;
    readonly memory: string;
    readonly planning: string;
    /** Equal for runs that differ in nothing but the preset. */
    readonly settings: string;
  } | null;
  readonly study: string | null;
  readonly isHuman: boolean;
  /** Such as "1 of 4 shards", if it lacks some. */
  readonly part?: string | undefined;
  /** What a reader must know before trusting its figures. */
  readonly caveats: readonly string[];
  readonly episodes: readonly EpisodeResult[];
  readonly usage: readonly ProbeUsage[];
}

export interface TierGroup {
  readonly name: string;
  readonly has: (episode: EpisodeResult) => boolean;
}

/** Each of their tiers and then the whole, with the test for its episodes. */
export function tierGroups(subjects: readonly Subject[]): TierGroup[] {
  return [
    ...tiersOf(subjects.flatMap(({ episodes }) => episodes)).map((tier) => ({
      name: TIER_NAMES[tier],
      has: (episode: EpisodeResult) => episode.tier === tier,
    })),
    { name: 'Overall', has: () => true },
  ];
}

export function caveatsOf(subjects: readonly Subject[]): string[] {
  return subjects.flatMap(({ name, caveats }) =>
    caveats.map((caveat) => (subjects.length > 1 ? `${name}: ${caveat}` : caveat)),
  );
}
