import { deleteRun, listRuns, updateRun, type RunRow } from '../../store/runs';
import { pauseRun, spendingOf } from '../../store/spending';
import { storeDigests } from '../digests';
import { cancelWithForks } from '../execution/cancel';
import { estimateRun, estimateStudy } from '../experiments/estimate';
import { startRun, startStudy } from '../experiments/launch';
import { requestOf } from '../experiments/request-of';
import { resumeRuns } from '../experiments/resumption';
import { readStudy, shippedStudies } from '../experiments/study-file';
import { tablesOf } from '../experiments/tables';
import { getRun, getRuns } from '../lookup';
import { EXTERNAL, requireFreeName } from '../run-config';
import { comparisonView, playingIn, runView } from '../run-views';
import { provedTasks } from '../tasks';
import { requireTrusted } from '../transfer/trust';
import { verifyRun } from '../verify';
import type { RunView } from '../views';
import type { Routes, Routing } from './routing';

export function runRoutes({ api, workspace, read, view }: Routing): Routes<'runs' | 'studies'> {
  const find = (run: string): RunRow => getRun(workspace.db, run);
  const views = (runs: readonly RunRow[]): RunView[] => runs.map(({ id }) => view(id));
  /** Of the run and those that hold its forks, the ones that are being executed. */
  const playing = (run: string): RunRow[] => playingIn(workspace.db, find(run).id).map(find);
  return {
    runs: {
      list: api.runs.list.handler(() => {
        storeDigests(workspace.db, listRuns(workspace.db));
        return read((db) => listRuns(db).map((run) => runView(db, run)));
      }),
      get: api.runs.get.handler(({ input }) => view(input.run)),
      named: api.runs.named.handler(({ input }) => views(getRuns(workspace.db, input.runs))),
      tables: api.runs.tables.handler(({ input }) =>
        read((db) => tablesOf(db, getRuns(db, input.runs))),
      ),
      request: api.runs.request.handler(({ input }) => {
        const run = find(input.run);
        requireTrusted(run);
        const { tokenCap, costCap } = spendingOf(workspace.db, run.id);
        return { ...requestOf(run), maxTotalTokens: tokenCap, maxCost: costCap };
      }),
      estimate: api.runs.estimate.handler(async ({ input }) =>
        estimateRun(input, await provedTasks(input.tasks), workspace.keys),
      ),
      start: api.runs.start.handler(async ({ input }) =>
        view((await startRun(workspace, input)).id),
      ),
      resume: api.runs.resume.handler(async ({ input }) => {
        await resumeRuns(workspace, [find(input.run)], input);
        return view(input.run);
      }),
      pause: api.runs.pause.handler(({ input }) => {
        for (const { id, agent } of playing(input.run))
          if (agent !== EXTERNAL) pauseRun(workspace.db, id, 'It was paused on request.');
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
        deleteRun(workspace.db, id);
        return undefined;
      }),
      verify: api.runs.verify.handler(({ input }) => verifyRun(workspace.db, find(input.run))),
      compare: api.runs.compare.handler(({ input }) =>
        read((db) => comparisonView(db, find(input.a), find(input.b))),
      ),
    },
    studies: {
      shipped: api.studies.shipped.handler(() => shippedStudies().map(readStudy)),
      read: api.studies.read.handler(({ input }) => readStudy(input.file)),
      estimate: api.studies.estimate.handler(({ input }) => estimateStudy(input, workspace.keys)),
      start: api.studies.start.handler(async ({ input }) =>
        views(await startStudy(workspace, input)),
      ),
      resume: api.studies.resume.handler(async ({ input }) =>
        views(await resumeRuns(workspace, getRuns(workspace.db, input.runs), input)),
      ),
    },
  };
}
