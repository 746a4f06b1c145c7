/** From a request for a run or a study to runs under way. Nothing is stored until all of it has been checked. */
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import { hashOf } from '../../base/hash';
import { findRun, runsOfStudy, type RunRow } from '../../store/runs';
import { setCaps, spendingOf } from '../../store/spending';
import type { Job } from '../execution/runner';
import { freezeEpisodes } from '../frozen';
import { configOf, createRun, requireFreeName } from '../run-config';
import type { RunRequest } from '../run-request';
import { provedTasks } from '../tasks';
import type { Workspace } from '../workspace';
import { choiceOf } from './llm-settings';
import { preflight, storeFindings } from './preflight';
import { resumption } from './resumption';
import { selectionWarnings } from './selection';
import { shardOf } from './shards';
import { cellsOf, type Study } from './study-request';

/** What decides a cell's results. Its caps, its concurrency, its patience and its key's variable do not. */
function cellHash(request: RunRequest): string {
  const { tasks, seed, repeats, maxSteps, range } = request;
  const choice = JSON.stringify(choiceOf(request), (key, value: unknown) =>
    ['attempts', 'timeoutSeconds', 'apiKeyEnv'].includes(key) ? undefined : value,
  );
  return hashOf([JSON.parse(choice), tasks, seed, repeats, maxSteps, range]);
}

async function newJob(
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

/** Cells that exist already are resumed, and the others are added. They run one after another. */
export async function startStudy(workspace: Workspace, study: Study): Promise<RunRow[]> {
  const { db, runner } = workspace;
  // A run that is added to a study comes under the caps that the study has.
  const { tokenCap, costCap } = spendingOf(db, runsOfStudy(db, study.name).at(-1)?.id ?? '');
  const { maxTotalTokens = tokenCap, maxCost = costCap } = study;
  const cells = cellsOf({ ...study, maxTotalTokens, maxCost });
  const twice = cells.find(
    ({ name }, index) => cells.findIndex((other) => other.name === name) < index,
  );
  if (twice)
    throw new InputError(
      `Two of the study's runs would be named "${twice.name}". Give each model a "name", and each preset once.`,
      'models',
    );

  const proved = await provedTasks(study.tasks);
  const jobs: Job[] = [];
  for (const cell of cells) {
    // A run that was renamed is known by its settings.
    const renamed = runsOfStudy(db, study.name).find(
      (each) =>
        configOf(each).cell === cellHash(cell) && !cells.some(({ name }) => name === each.name),
    );
    const run = findRun(db, cell.name) ?? renamed;
    if (run && configOf(run).cell !== cellHash(cell))
      throw new InputError(
        `"${cell.name}" exists with other settings. Give this study another name, or resume that one as it was.`,
        'name',
      );
    jobs.push(
      run
        ? await resumption(workspace, run, { ...cell, maxTokens: undefined })
        : await newJob(workspace, cell, proved, { study: study.name }),
    );
  }
  return runner.execute(jobs);
}
