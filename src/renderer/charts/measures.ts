/** What a bar can measure, and how episodes can be grouped under bars. */
import { figureOf, meanFigureOf, METRICS } from '../../analysis/metric-table';
import { measure } from '../../analysis/metrics';
import type { Figure } from '../../analysis/tables/table';
import type { EpisodeView } from '../../service/episodes/views';
import { SCENARIO_NAMES, TIER_NAMES, tiersOf } from '../../sim/task/tiers';
import type { Filter } from '../shared/episode-filter';

export interface Measure {
  readonly title: string;
  readonly note: string;
  readonly of: (episodes: readonly EpisodeView[], maxSteps: number) => Figure;
  /** Shown instead of the chart when no value is above zero. */
  readonly whenZero?: string;
}

export const NO_TOKENS = 'No tokens were counted in any scored episode.';

export const MEASURES = {
  sr: {
    title: METRICS.sr.name,
    note: 'SR, with 95% intervals',
    of: (episodes) => figureOf('sr', measure(episodes)),
  },
  steps: {
    title: METRICS.stepsAll.name,
    note: 'of all scored episodes',
    of: (episodes, maxSteps) => meanFigureOf('stepsAll', episodes, maxSteps),
  },
  tc: {
    title: METRICS.tc.name,
    note: 'TC, per episode',
    of: (episodes) => meanFigureOf('tc', episodes),
    whenZero: NO_TOKENS,
  },
} as const satisfies Record<string, Measure>;

export interface EpisodeGroup {
  readonly name: string;
  readonly filter: Filter;
}

export const GROUPING_NAMES = ['tier', 'scenario', 'apartment', 'crossRoom'] as const;

export const GROUPINGS: Readonly<
  Record<
    (typeof GROUPING_NAMES)[number],
    { title: string; groups: (episodes: readonly EpisodeView[]) => EpisodeGroup[] }
  >
> = {
  tier: {
    title: 'Tier',
    groups: (episodes) =>
      tiersOf(episodes).map((tier) => ({ name: TIER_NAMES[tier], filter: { tier } })),
  },
  scenario: {
    title: 'Scenario',
    groups: () =>
      SCENARIO_NAMES.map((name, index) => ({ name, filter: { scenario: String(index + 1) } })),
  },
  apartment: {
    title: 'Apartment',
    groups: (episodes) =>
      [...new Set(episodes.map(({ apartment }) => apartment))]
        .sort()
        .map((apartment) => ({ name: apartment, filter: { apartment } })),
  },
  // Within a tier, since the tiers' shares of cross-room tasks differ.
  crossRoom: {
    title: 'Cross-room',
    groups: (episodes) =>
      tiersOf(episodes).flatMap((tier) =>
        ['single-room', 'cross-room'].map((kind, flag) => ({
          name: `${TIER_NAMES[tier]}, ${kind}`,
          filter: { tier, crossRoom: String(flag) },
        })),
      ),
  },
};
