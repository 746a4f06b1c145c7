/** From a request for a run or a study to runs under way. Nothing is stored until all of it has been checked. */
import type { ProvedTask } from '../../authoring/prove-task';
import { plural } from '../../base/format';
import { hashOf } from '../../base/hash';
import type { RunRow } from '../../records/run';
import type { RunRequest } from '../../records/settings';
import { setCaps } from '../../store/spending';
import { freezeEpisodes } from '../execution/frozen';
import { createRun, requireFreeName } from '../execution/new-run';
import type { Job } from '../execution/runner';
import { provedTasks } from '../tasks/prove';
import { selectionWarnings } from '../tasks/selection';
import type { Workspace } from '../workspace/workspace';
import { choiceOf } from './llm-settings';
import { preflight, storeFindings } from './preflight';
import { shardOf } from './shards';

/** What decides a cell's results. Its caps, its concurrency, its patience and its key's variable do not. */
export function cellHash(request: RunRequest): string {
  const { tasks, seed, repeats, maxSteps, range } = request;
  const choice = JSON.stringify(choiceOf(request), (key, value: unknown) =>
    ['attempts', 'timeoutSeconds', 'apiKeyEnv'].includes(key) ? undefined : value,
  );
  return hashOf([JSON.parse(choice), tasks, seed, repeats, maxSteps, range]);
}

export async function newJob(
  { db, keys }: Workspace,
  request: RunRequest,
  proved: readonly ProvedTask[],
  origin: { readonly study?: string; readonly sample?: boolean },
): Promise<Job> {
  const { name, tasks, seed, concurrency, repeats, maxSteps, range } = request;
  requireFreeName(db, name);
  const asked = choiceOf(request);
  const { shards, isHeld } = shardOf(request, asked, proved);
  const checked =
    asked.agent === 'llm' ? await preflight(asked.llm, request, proved, keys) : undefined;
  const choice = checked ? ({ ...asked, agent: 'llm', llm: checked.settings } as const) : asked;
  const tooLong = proved.filter(({ task }) => task.requiredActions.length > maxSteps).length;
  const warnings = [
    ...(checked?.warnings ?? []),
    ...selectionWarnings(db, request, proved),
    ...(tooLong > 0
      ? [
          `For ${plural(tooLong, 'task')}, the solver's plan is longer than the limit of ${plural(maxSteps, 'step')}.`,
        ]
      : []),
  ];

  return {
    choice,
    open() {
      const cell = origin.study === undefined ? undefined : cellHash(request);
      const run = createRun(db, {
        name,
        ...origin,
        config: {
          ...choice,
          tasks,
          seed,
          concurrency,
          repeats,
          limits: { maxSteps, range },
          cell,
          shards,
        },
      });
      const held = [...proved.entries()].filter(([place]) => isHeld(place));
      for (let repeat = 0; repeat < repeats; repeat++)
        freezeEpisodes(
          db,
          run,
          held.map(([, task]) => task),
          held.map(([place]) => repeat * proved.length + place),
        );
      setCaps(db, run.id, { tokenCap: request.maxTotalTokens, costCap: request.maxCost });
      storeFindings(db, run.id, { warnings, pause: checked?.pause });
      return run;
    },
  };
}

/** `samples` are a sample run's tasks, which several such runs share. */
export async function startRun(
  workspace: Workspace,
  request: RunRequest,
  samples?: readonly ProvedTask[],
): Promise<RunRow> {
  const job = await newJob(workspace, request, samples ?? (await provedTasks(request.tasks)), {
    sample: !!samples,
  });
  const [run] = await workspace.runner.execute([job]);
  if (!run) throw new Error('The run was not stored.');
  return run;
}
