import { isFailure } from '../../analysis/outcome';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import { TIERS } from '../../sim/task/tiers';
import { findAttribution } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { runView } from '../runs/read';
import { whyNotAttributable } from './cases';
import { attributionView } from './read';
import { rerunsRunOf } from './reruns';
import type { AttributionReport, AttributionStatus, CauseCounts } from './views';

export function attributionStatus(db: Connection, run: RunRow): AttributionStatus {
  const reruns = rerunsRunOf(db, run);
  return { obstacle: whyNotAttributable(run), reruns: reruns ? runView(db, reruns) : null };
}

function countsOf(failures: readonly EpisodeRow[]): CauseCounts {
  const causes = [...Map.groupBy(failures, ({ cause }) => cause)].flatMap(([cause, { length }]) =>
    cause ? [[cause, length] as const] : [],
  );
  return { failures: failures.length, causes: Object.fromEntries(causes) };
}

export function attributionReport(db: Connection, run: RunRow): AttributionReport {
  const failures = listEpisodes(db, run.id).filter(({ outcome }) => isFailure(outcome));
  const tiers = TIERS.filter(
    (tier) => tier !== 'challenge' || failures.some((each) => each.tier === tier),
  );
  const byTier = tiers.map((tier) => [
    tier,
    countsOf(failures.filter((each) => each.tier === tier)),
  ]);
  return {
    ...attributionStatus(db, run),
    overall: countsOf(failures),
    byTier: Object.fromEntries(byTier) as AttributionReport['byTier'],
    episodes: failures.flatMap(({ id }) => {
      const row = findAttribution(db, id);
      return row ? attributionView(db, row) : [];
    }),
  };
}
