import { listEpisodes } from '../store/episodes';
import { leaseHolders } from '../store/leases';
import { hasMilestone, listRuns, reachMilestone } from '../store/runs';
import { RULES_VERSION } from '../sim/rules';
import { provedTasks } from './tasks';
import type { Workspace } from './workspace';

const MILESTONE = 'samples';

const TASKS = 'ablation';

/** The last is listed first, and its failures are the ones worth replaying. */
const AGENTS = ['random', 'sweep', 'oracle', 'symbolic'] as const;

/** Starts real runs of the built-in agents in a database that has none, once. Removed, they stay away. */
export async function startSamples({ db, runner }: Workspace): Promise<void> {
  for (const run of listRuns(db).filter(
    ({ sample, rulesVersion }) => sample && rulesVersion === RULES_VERSION,
  )) {
    const wasInterrupted = listEpisodes(db, run.id).some(({ outcome }) => outcome === 'pending');
    if (wasInterrupted && leaseHolders(db, run.id).length === 0) await runner.resume(run);
  }
  if (hasMilestone(db, MILESTONE)) return;

  const proved = listRuns(db).length === 0 ? await provedTasks(TASKS) : null;
  if (!reachMilestone(db, MILESTONE) || !proved) return;
  for (const agent of AGENTS) {
    await runner.start(
      { name: `sample-${agent}`, agent, tasks: TASKS, seed: 0, concurrency: 8 },
      proved,
      true,
    );
  }
}
