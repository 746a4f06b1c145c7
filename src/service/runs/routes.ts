import { isPlayedByProtocol } from '../../agents/registry';
import { PAUSED_ON_REQUEST } from '../../analysis/waiting-words';
import { adaptiveOf, failuresOf, type RunRow } from '../../records/run';
import { climbOf } from '../../records/settings/adaptive';
import { settingsOf } from '../../records/settings/freeze';
import { getRun, getRuns } from '../../store/lookup';
import { removeRun } from '../../store/removal';
import { findRun, listRuns, updateRun } from '../../store/runs';
import { pauseRun, spendingOf } from '../../store/spending';
import { implementer, type Routes } from '../api/implementer';
import { requireFreeName } from '../execution/new-run';
import { requireTrusted } from '../execution/trust';
import { requireUnaided } from '../execution/unaided';
import { verifyRun } from '../execution/verify';
import { tasksToEstimate } from '../horizon/draw';
import { provedSelection } from '../tasks/prove';
import type { Workspace } from '../workspace/workspace';
import { cancelWithForks } from './cancel';
import { runContract } from './contract';
import { storeDigests } from './digests';
import { estimateRun } from './estimate';
import { executeJob, newJob, startRun } from './launch';
import { placeboOf } from './placebo';
import { comparisonView, playingIn, readRun, readRuns, runView } from './read';
import { selectionOn } from './rerun';
import { rescoreRun } from './rescore/rescore';
import { resumeRuns } from './resume';
import { tablesOf } from './tables';
import type { RunView } from './views';

export function runRoutes(workspace: Workspace): Routes<typeof runContract> {
  const api = implementer(runContract, workspace);
  const find = (run: string): RunRow => getRun(workspace.db, run);
  const view = (run: string): RunView => readRun(workspace, run);
  /** Of the run and those that hold its forks, the ones that are being executed. */
  const playing = (run: string): RunRow[] => playingIn(workspace.db, find(run).id).map(find);
  return {
    runs: {
      list: api.runs.list.handler(() => {
        storeDigests(workspace.db, listRuns(workspace.db));
        return workspace.read((db) => listRuns(db).map((run) => runView(db, run)));
      }),
      get: api.runs.get.handler(({ input }) => view(input.run)),
      named: api.runs.named.handler(({ input }) =>
        readRuns(workspace, getRuns(workspace.db, input.runs)),
      ),
      tables: api.runs.tables.handler(({ input }) =>
        workspace.read((db) => tablesOf(db, getRuns(db, input.runs))),
      ),
      request: api.runs.request.handler(({ input }) => {
        const run = find(input.run);
        requireTrusted(run);
        const { tokenCap, costCap } = spendingOf(workspace.db, run.id);
        const settings = settingsOf(run);
        const chosen = failuresOf(run);
        // The run that `failed:` names may have been renamed since.
        const source = chosen?.tasks === settings.tasks && findRun(workspace.db, chosen.id);
        const selection = source && selectionOn(chosen, source.name);
        const climb = adaptiveOf(run);
        return {
          ...settings,
          ...selection,
          ...(climb && { adaptive: climb.families, budget: climb.budget }),
          maxTotalTokens: tokenCap,
          maxCost: costCap,
        };
      }),
      estimate: api.runs.estimate.handler(async ({ input }) => {
        const climb = climbOf(input);
        const tasks = await (climb
          ? tasksToEstimate(climb, input.seed)
          : provedSelection(workspace, input));
        return estimateRun(input, tasks, workspace.keys);
      }),
      start: api.runs.start.handler(async ({ input, signal }) =>
        view((await startRun(workspace, input, { signal })).id),
      ),
      resume: api.runs.resume.handler(async ({ input }) => {
        await resumeRuns(workspace, [find(input.run)], input);
        return view(input.run);
      }),
      pause: api.runs.pause.handler(({ input }) => {
        for (const { id, agent } of playing(input.run))
          if (!isPlayedByProtocol({ agent })) pauseRun(workspace.db, id, PAUSED_ON_REQUEST);
        return view(input.run);
      }),
      cancel: api.runs.cancel.handler(async ({ input }) => {
        await cancelWithForks(workspace, find(input.run).id);
        return view(input.run);
      }),
      update: api.runs.update.handler(({ input }) => {
        const { db } = workspace;
        const run = find(input.run);
        const { name = run.name, note = run.note } = input;
        db.write(() => {
          if (name !== run.name) requireFreeName(db, name);
          updateRun(db, { id: run.id, name, note: note === '' ? null : note });
        });
        return view(run.id);
      }),
      remove: api.runs.remove.handler(async ({ input }) => {
        const { id } = find(input.run);
        await cancelWithForks(workspace, id);
        await removeRun(workspace.db, id);
        return undefined;
      }),
      verify: api.runs.verify.handler(({ input }) => verifyRun(workspace.db, find(input.run))),
      compare: api.runs.compare.handler(({ input }) =>
        workspace.read((db) =>
          comparisonView(
            db,
            requireUnaided(find(input.a)),
            requireUnaided(find(input.b)),
            input.failIfWorse,
          ),
        ),
      ),
      placebo: api.runs.placebo.handler(async ({ input, signal }) => {
        const { settings, tasks } = await placeboOf(workspace.db, find(input.run), input.name);
        const job = await newJob(workspace, settings, tasks, {}, true);
        return view((await executeJob(workspace, job, signal)).id);
      }),
      estimatePlacebo: api.runs.estimatePlacebo.handler(async ({ input }) => {
        const { settings, tasks } = await placeboOf(workspace.db, find(input.run), input.name);
        return estimateRun(settings, tasks, workspace.keys);
      }),
      rescore: api.runs.rescore.handler(async ({ input, signal }) =>
        view((await rescoreRun(workspace, find(input.run), input, signal)).id),
      ),
    },
  };
}
