import { isPlayedByProtocol } from '../../agents/registry';
import type { AttributionEstimate } from '../../analysis/attribution/words';
import { isScored } from '../../analysis/outcome';
import { sum, type Interval } from '../../analysis/statistics';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { getRun } from '../../store/lookup';
import { outlayOf } from '../attribution/estimate';
import { limitsOf, setupOf } from '../execution/frozen';
import { planAids } from './plan';
import type { AidChoice } from './requests';
import { aidedRunOf, findAided } from './reruns';

export async function estimateAids(
  db: Connection,
  choice: AidChoice,
): Promise<AttributionEstimate> {
  const run = getRun(db, choice.run);
  const { failures, episodes, skipped } = await planAids(db, run, choice);
  const stored = episodes.map((planned) => findAided(db, planned));
  const holder = aidedRunOf(db, run);
  // The workbench goes on with every unfinished rerun, and an outside agent only with those that it asks for.
  const begun =
    holder && !isPlayedByProtocol(run)
      ? listEpisodes(db, holder.id)
      : stored.filter((row) => !!row);
  const ahead = [
    ...episodes
      .filter((_, place) => !stored[place])
      .map(({ simulation: { task, limits }, lead }) => ({
        taken: lead.length,
        plan: task.requiredActions?.length ?? 1,
        most: limits.maxSteps,
      })),
    ...begun
      .filter(({ outcome }) => !isScored(outcome))
      .map((row) => ({
        taken: row.steps,
        plan: row.planSteps,
        most: limitsOf(run, setupOf(db, row)).maxSteps,
      })),
  ];
  const steps: Interval = [
    sum(ahead.map(({ taken, plan, most }) => Math.max(1, Math.min(plan, most) - taken))),
    sum(ahead.map(({ taken, most }) => most - taken)),
  ];
  return {
    failures: failures.length,
    withoutReruns: failures.length - new Set(episodes.map(({ failure }) => failure)).size,
    reruns: episodes.length,
    steps,
    ...outlayOf(steps, failures),
    ...(skipped.length > 0 && { skipped }),
  };
}
