import { InputError } from '../../base/errors';
import type { Keyring } from '../../models/keys';
import { specOf, type RunRow } from '../../records/run';
import { cellFingerprint } from '../../records/settings/fingerprint';
import { findRun, runsOfStudy } from '../../store/runs';
import { spendingOf } from '../../store/spending';
import type { Job } from '../execution/runner';
import { estimateRun } from '../runs/estimate';
import { newJob } from '../runs/launch';
import { resumeJob } from '../runs/resume';
import type { Estimate } from '../runs/views';
import { provedTasks } from '../tasks/prove';
import type { Workspace } from '../workspace/workspace';
import { withFrozenPrompts } from './frozen-prompts';
import { cellsOf, type Study } from './study';

/** Cells that exist already are resumed, and the others are added. They run one after another. */
export async function startStudy(workspace: Workspace, study: Study): Promise<RunRow[]> {
  const { db, runner } = workspace;
  // A run that is added to a study comes under the caps that the study has.
  const { tokenCap, costCap } = spendingOf(db, runsOfStudy(db, study.name).at(-1)?.id ?? '');
  const { maxTotalTokens = tokenCap, maxCost = costCap } = study;
  const cells = withFrozenPrompts(
    cellsOf({ ...study, maxTotalTokens, maxCost }),
    runsOfStudy(db, study.name),
  );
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
        specOf(each).cell === cellFingerprint(cell) &&
        !cells.some(({ name }) => name === each.name),
    );
    const run = findRun(db, cell.name) ?? renamed;
    if (run && specOf(run).cell !== cellFingerprint(cell))
      throw new InputError(
        `"${cell.name}" exists with other settings. Give this study another name, or resume that one as it was.`,
        'name',
      );
    jobs.push(
      run
        ? await resumeJob(workspace, run, { ...cell, maxTokens: undefined })
        : await newJob(workspace, cell, proved, { study: study.name }),
    );
  }
  return runner.execute(jobs);
}

export async function estimateStudy(study: Study, keys: Keyring): Promise<Estimate[]> {
  const tasks = await provedTasks(study.tasks);
  const estimates: Estimate[] = [];
  for (const cell of cellsOf(study)) estimates.push(await estimateRun(cell, tasks, keys));
  return estimates;
}
