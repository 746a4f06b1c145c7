/** From a run's settings to a run under way. Nothing is stored until all of it has been checked. */
import type { ProvedTask } from '../../authoring/prove-task';
import { plural } from '../../base/format';
import type { RunRow } from '../../records/run';
import { climbOf } from '../../records/settings/adaptive';
import { cellFingerprint } from '../../records/settings/fingerprint';
import { agentSpecOf } from '../../records/settings/freeze';
import { frozenLimits, limitsUnder } from '../../records/settings/limits';
import type { RunSettings } from '../../records/settings/schema';
import { setCaps } from '../../store/spending';
import { freezeEpisodes } from '../execution/frozen';
import { createRun, requireFreeName } from '../execution/new-run';
import type { Job } from '../execution/runner';
import { openingTasks } from '../horizon/draw';
import { provedSelection } from '../tasks/prove';
import { failuresIn } from '../tasks/select';
import { selectionWarnings } from '../tasks/selection';
import type { Workspace } from '../workspace/workspace';
import { preflight, storePreflight } from './preflight';
import { shardOf } from './shards';

export async function newJob(
  { db, keys }: Workspace,
  settings: RunSettings,
  proved: readonly ProvedTask[],
  origin: { readonly study?: string; readonly sample?: boolean },
  isPlacebo?: true,
): Promise<Job> {
  const { name, tasks, only, seed, concurrency, repeats } = settings;
  requireFreeName(db, name);
  const failed = failuresIn({ db }, settings);
  const climb = climbOf(settings);
  const asked = agentSpecOf(settings);
  const { shards, isHeld } = shardOf(settings, proved);
  const checked = await preflight(asked, settings, proved, keys);
  const tooLong = proved.filter(
    ({ task }) => task.requiredActions.length > limitsUnder(settings, task).maxSteps,
  ).length;
  const frozen = frozenLimits(settings, proved);
  const warnings = [
    ...checked.warnings,
    ...(failed ? [] : selectionWarnings(db, settings, proved)),
    ...(tooLong > 0
      ? [
          `For ${plural(tooLong, 'task')}, the solver's plan is longer than the limit of ${plural(frozen.limits.maxSteps, 'step')}.`,
        ]
      : []),
  ];

  return {
    spec: checked.spec,
    open() {
      const cell = origin.study === undefined ? undefined : cellFingerprint(settings);
      const run = createRun(db, {
        name,
        ...origin,
        spec: {
          ...checked.spec,
          tasks: climb ? null : tasks,
          adaptive: climb && { ...climb, tops: {} },
          only,
          failuresOf: failed && { ...failed, isPlacebo },
          seed,
          concurrency,
          repeats,
          ...frozen,
          cell,
          shards,
        },
      });
      // An adaptive run adds its episodes as it goes.
      const held = climb ? [] : [...proved.entries()].filter(([place]) => isHeld(place));
      for (let repeat = 0; repeat < repeats; repeat++)
        freezeEpisodes(
          db,
          run,
          held.map(([, task]) => task),
          held.map(([place]) => repeat * proved.length + place),
        );
      setCaps(db, run.id, { tokenCap: settings.maxTotalTokens, costCap: settings.maxCost });
      storePreflight(db, run.id, { warnings, pause: checked.pause });
      return run;
    },
  };
}

async function tasksToCheck(workspace: Workspace, settings: RunSettings): Promise<ProvedTask[]> {
  const climb = climbOf(settings);
  return climb
    ? (await openingTasks(climb.families, settings.seed)).flat()
    : provedSelection(workspace, settings);
}

/** `samples` are a sample run's tasks, which several such runs share. If `signal` aborts during the checks, nothing is stored. */
export async function startRun(
  workspace: Workspace,
  settings: RunSettings,
  { samples, signal }: { samples?: readonly ProvedTask[]; signal?: AbortSignal | undefined } = {},
): Promise<RunRow> {
  const job = await newJob(
    workspace,
    settings,
    samples ?? (await tasksToCheck(workspace, settings)),
    {
      sample: !!samples,
    },
  );
  return executeJob(workspace, job, signal);
}

export async function executeJob(
  workspace: Workspace,
  job: Job,
  signal?: AbortSignal,
): Promise<RunRow> {
  signal?.throwIfAborted();
  const [run] = await workspace.runner.execute([job]);
  if (!run) throw new Error('The run was not stored.');
  return run;
}
