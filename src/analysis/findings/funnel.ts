/** Where a run's clauses are lost. A clause that needs several objects counts once for each. */
import { FUNNEL_LEVELS, type FunnelLevel } from '../stages/stages';
import { sum } from '../statistics';
import type { Sites, StagedEpisode } from './findings';

/** `episodes` are those that lost a clause at this level. */
export interface FunnelBar extends Sites {
  readonly level: FunnelLevel;
  readonly passed: number;
  readonly lost: number;
}

export function funnelOf(episodes: readonly StagedEpisode[]): FunnelBar[] {
  let passed = sum(episodes.map(({ needs }) => needs));
  return FUNNEL_LEVELS.map((level) => {
    const losers = episodes
      .map(({ id, unmet }) => ({
        id,
        steps: unmet.filter(({ lostAt }) => lostAt === level).map(({ step }) => step),
      }))
      .filter(({ steps }) => steps.length > 0);
    const lost = sum(losers.map(({ steps }) => steps.length));
    passed -= lost;
    return {
      level,
      passed,
      lost,
      episodes: losers.map(({ id }) => id),
      steps: losers.map(({ steps }) => Math.min(...steps)),
    };
  });
}
