import type { Cause } from '../../analysis/attribution/arms';
import { isFailure } from '../../analysis/outcome';
import { TIERS, type Tier } from '../../sim/task/tiers';
import { findAttribution } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { listEpisodes, type EpisodeRow } from '../../store/episodes';
import type { RunRow } from '../../store/runs';
import { runView } from '../run-views';
import type { RunView } from '../views';
import { whyNotAttributable } from './cases';
import { rerunsRunOf } from './reruns';
import { attributionView, type Attribution } from './views';

export interface CauseCounts {
  readonly failures: number;
  /** Failures that have no verdict yet are in none. */
  readonly causes: Readonly<Partial<Record<Cause, number>>>;
}

export interface AttributionStatus {
  /** Why the run's failures cannot be attributed, or null. */
  readonly obstacle: string | null;
  /** The run that holds the reruns, if there are any. It is paused, stopped and resumed as any other. */
  readonly reruns: RunView | null;
}

export interface AttributionReport extends AttributionStatus {
  readonly overall: CauseCounts;
  readonly byTier: Readonly<Record<Tier, CauseCounts>>;
  readonly episodes: readonly Attribution[];
}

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
  const byTier = TIERS.map((tier) => [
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
