import { globSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../host/paths';
import { runSettingsSchema } from '../../records/settings/schema';
import { RULES_VERSION } from '../../sim/rules';
import { withPacked } from '../../store/bundle/packed';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { findRun, hasMilestone, listRuns, reachMilestone } from '../../store/runs';
import { inOneWrite } from '../../store/short-writes';
import { startRun } from '../runs/launch';
import { resumeRuns } from '../runs/resume';
import { provedTasks } from '../tasks/prove';
import { adoptRuns } from '../transfer/import';
import type { Workspace } from '../workspace/workspace';
import type { FeaturedStep } from './views';

const MILESTONE = 'samples';

/** Episodes that a real model played, as they were recorded. */
const RECORDINGS = join(PACKAGE_ROOT, 'samples');

/** The recorded failure that teaches the most, which the manual's first diagnosis follows. */
const FEATURED = { run: 'sample/SmolLM3-3B/react', task: 'R-5-22', step: 4 } as const;

/** The databases that this process has given their samples. */
const justSeeded = new WeakSet<Connection>();

const TASKS = 'ablation';

/** The last is listed first, and its failures are the ones worth replaying. */
const AGENTS = ['random', 'sweep', 'oracle', 'symbolic'] as const;

export function unpackRecordings(db: Connection): void {
  for (const file of globSync('*.db.br', { cwd: RECORDINGS }))
    withPacked(join(RECORDINGS, file), (from) =>
      inOneWrite(db, adoptRuns([from], db, { trust: true, isSample: true })),
    );
}

/**
 * Gives a database that has no runs the recorded ones, and starts real runs of the built-in agents, once.
 * Removed, they stay away. The real runs keep the thread busy, so they wait for `turn`.
 */
export async function startSamples(workspace: Workspace, turn?: Promise<unknown>): Promise<void> {
  const { db, database } = workspace;
  for (const run of listRuns(db).filter(
    ({ sample, rulesVersion }) => sample && rulesVersion === RULES_VERSION,
  )) {
    const wasInterrupted = listEpisodes(db, run.id).some(({ outcome }) => outcome === 'pending');
    if (wasInterrupted && leaseHolders(db, run.id).length === 0) await resumeRuns(workspace, [run]);
  }
  if (hasMilestone(db, MILESTONE)) return;

  const isBlank = listRuns(db).length === 0;
  if (!reachMilestone(db, MILESTONE) || !isBlank) return;
  unpackRecordings(db);
  justSeeded.add(db);
  await turn;
  const proved = await provedTasks(TASKS);
  for (const agent of AGENTS) {
    // The window is in use by now, and may have opened another database.
    if (workspace.database !== database) return;
    await startRun(
      workspace,
      runSettingsSchema.parse({ name: `sample-${agent}`, agent, tasks: TASKS }),
      { samples: proved },
    );
  }
}

export function featuredStep(db: Connection): FeaturedStep | null {
  const run = justSeeded.has(db) ? findRun(db, FEATURED.run) : undefined;
  const episode = run && listEpisodes(db, run.id).find(({ task }) => task === FEATURED.task);
  return episode ? { run: episode.run, episode: episode.id, step: FEATURED.step } : null;
}
