import { InputError } from '../../base/errors';
import { specOf, type RunRow, type RunSpec } from '../../records/run';
import { cellFingerprint } from '../../records/settings/fingerprint';
import { askedLimits } from '../../records/settings/limits';
import type { RunSettings } from '../../records/settings/schema';
import type { Connection } from '../../store/connection';
import { findRun, runsOfStudy } from '../../store/runs';
import { spendingOf } from '../../store/spending';
import type { Job } from '../execution/runner';
import { estimateRun } from '../runs/estimate';
import { newJob } from '../runs/launch';
import { storePreflight } from '../runs/preflight';
import { resumeJob } from '../runs/resume';
import { servedJobs } from '../runs/unserved';
import type { Estimate } from '../runs/views';
import { provedSelection } from '../tasks/prove';
import type { Workspace } from '../workspace/workspace';
import { withFrozenPrompts } from './frozen-prompts';
import { tasksOfStudy } from './frozen-tasks';
import { cellsOf, type Study, type StudyStart } from './study';

/** A fingerprint does not tell the usual step limit from none, which only a task with its own can. */
function isCell(spec: RunSpec, cell: RunSettings): boolean {
  const isSameLimit = !spec.taskLimits || askedLimits(spec).maxSteps === cell.maxSteps;
  return isSameLimit && spec.cell === cellFingerprint(cell);
}

/** Those of its study's runs that bear no cell's name were renamed, and are known by their settings. */
function storedRun(
  db: Connection,
  study: string,
  cells: readonly RunSettings[],
  cell: RunSettings,
): RunRow | undefined {
  const run =
    findRun(db, cell.name) ??
    runsOfStudy(db, study).find(
      (each) => isCell(specOf(each), cell) && !cells.some(({ name }) => name === each.name),
    );
  if (run && !isCell(specOf(run), cell))
    throw new InputError(
      `"${cell.name}" exists with other settings. Give this study another name, or resume that one as it was.`,
      'name',
    );
  return run;
}

function cellsToPlay(db: Connection, study: Study): RunSettings[] {
  const stored = runsOfStudy(db, study.name);
  // A run that is added to a study comes under the caps that the study has.
  const { tokenCap, costCap } = spendingOf(db, stored.at(-1)?.id ?? '');
  const { maxTotalTokens = tokenCap, maxCost = costCap } = study;
  const cells = withFrozenPrompts(cellsOf({ ...study, maxTotalTokens, maxCost }), stored);
  const twice = cells.find(
    ({ name }, index) => cells.findIndex((other) => other.name === name) < index,
  );
  if (twice)
    throw new InputError(
      `Two of the study's runs would be named "${twice.name}". Give each model a "name", and each preset once.`,
      'models',
    );
  return cells;
}

function withWarnings(db: Connection, job: Job, warnings: readonly string[]): Job {
  return {
    ...job,
    open() {
      const run = job.open();
      storePreflight(db, run.id, { warnings });
      return run;
    },
  };
}

/** Cells that exist already are resumed, and the others are added. They run one after another. */
export async function startStudy(
  workspace: Workspace,
  { skipUnserved, ...study }: StudyStart,
  signal?: AbortSignal,
): Promise<RunRow[]> {
  const { db, runner } = workspace;
  const cells = cellsToPlay(db, study);
  const { tasks, warning } = await tasksOfStudy(db, study);
  function jobOf(cell: RunSettings): Promise<Job> {
    const run = storedRun(db, study.name, cells, cell);
    return run
      ? resumeJob(workspace, run, { ...cell, maxTokens: undefined })
      : newJob(workspace, cell, tasks, { study: study.name });
  }
  const { jobs, skipped } = await servedJobs(cells, jobOf, skipUnserved);
  const warnings = [
    warning,
    skipped && `The study was started without ${skipped}, which the endpoint did not serve.`,
  ].flatMap((text) => text || []);
  signal?.throwIfAborted();
  return runner.execute(jobs.map((job) => withWarnings(db, job, warnings)));
}

export async function estimateStudy(workspace: Workspace, study: Study): Promise<Estimate[]> {
  const tasks = await provedSelection(workspace, study);
  const estimates: Estimate[] = [];
  for (const cell of cellsOf(study)) estimates.push(await estimateRun(cell, tasks, workspace.keys));
  return estimates;
}
