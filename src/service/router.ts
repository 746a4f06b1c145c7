/** The contract's handlers. Each finds what it names, and leaves the work to one function. */
import { implement, ORPCError, type Router } from '@orpc/server';
import { loadScene, requireScene } from '../authoring/load-scene';
import { selectTasks } from '../authoring/select-tasks';
import { InputError, messageOf } from '../sim/faults';
import { sceneGraph } from '../sim/scene/graph';
import { listCalls } from '../store/calls';
import { explainStorage, type Connection } from '../store/connection';
import { deleteLabel } from '../store/labels';
import { deleteRun, listRuns, type RunRow } from '../store/runs';
import { pauseRun } from '../store/spending';
import { contract } from './contract';
import { episodeViews, replayOf } from './episode-views';
import { estimateRun, estimateStudy } from './experiments/estimate';
import { resumeRuns, startRun, startStudy } from './experiments/launch';
import { checkedEndpoint } from './experiments/llm-settings';
import { inspect } from './experiments/preflight';
import { readStudy, shippedStudies } from './experiments/study-file';
import { tablesOf } from './experiments/tables';
import { EXTERNAL, frozenScene } from './frozen';
import { generateTasks } from './generation';
import { addLabel, defaultAuthor } from './labelling';
import { VERSION } from './installation';
import { getEpisode, getRun, getRuns } from './lookup';
import { enqueue, judge, listQueue } from './queue';
import { comparisonView, runView } from './run-views';
import { checkTasks, provedTasks } from './tasks';
import { verifyRun } from './verify';
import type { KeysView, RunView } from './views';
import type { Workspace } from './workspace';

export type ServiceRouter = Router<typeof contract, object>;

/** Bad input takes the shape that failed validation has, so that a client reads both in one way. */
function asApiError(error: unknown): unknown {
  if (error instanceof ORPCError) return error;
  const message = messageOf(error);
  if (!(error instanceof InputError))
    return new ORPCError('INTERNAL_SERVER_ERROR', { message, cause: error });
  return new ORPCError('BAD_REQUEST', {
    message,
    data: { issues: [{ path: error.field ? [error.field] : [], message }] },
  });
}

export function createRouter(workspace: Workspace): ServiceRouter {
  const api = implement(contract).use(async ({ next }) => {
    try {
      return await next();
    } catch (error) {
      throw asApiError(explainStorage(workspace.database, error));
    }
  });
  const read = <Result>(query: (db: Connection) => Result): Result => {
    const { db } = workspace;
    return db.read(() => query(db));
  };
  const view = (run: string): RunView => read((db) => runView(db, getRun(db, run)));

  const views = (runs: readonly RunRow[]): RunView[] => runs.map(({ id }) => view(id));
  const named = (references: readonly string[]): RunRow[] => [
    ...new Map(
      references.flatMap((each) => getRuns(workspace.db, each)).map((run) => [run.id, run]),
    ).values(),
  ];
  const { keys } = workspace;
  const keysView = (): KeysView => ({ addresses: keys.addresses, isLasting: keys.isLasting });

  return api.router({
    workspace: {
      describe: api.workspace.describe.handler(() => ({
        version: VERSION,
        database: workspace.database,
        author: defaultAuthor(),
      })),
      revision: api.workspace.revision.handler(() => workspace.db.revision()),
    },
    tasks: {
      list: api.tasks.list.handler(async ({ input }) =>
        (await provedTasks(input.tasks)).map(({ task }) => task),
      ),
      count: api.tasks.count.handler(({ input }) => selectTasks(input.tasks).sources.length),
      check: api.tasks.check.handler(({ input }) => checkTasks(input.tasks)),
      generate: api.tasks.generate.handler(({ input }) => generateTasks(input, keys)),
    },
    queue: {
      add: api.queue.add.handler(async ({ input }) => {
        const proved = await provedTasks(input.tasks);
        const added = enqueue(workspace.db, proved);
        return { added, unchanged: proved.length - added };
      }),
      list: api.queue.list.handler(() => read(listQueue)),
      judge: api.queue.judge.handler(({ input }) => judge(workspace.db, input)),
    },
    runs: {
      list: api.runs.list.handler(() => read((db) => listRuns(db).map((run) => runView(db, run)))),
      get: api.runs.get.handler(({ input }) => view(input.run)),
      named: api.runs.named.handler(({ input }) => views(named(input.runs))),
      tables: api.runs.tables.handler(({ input }) => read((db) => tablesOf(db, named(input.runs)))),
      estimate: api.runs.estimate.handler(async ({ input }) =>
        estimateRun(input, await provedTasks(input.tasks), keys),
      ),
      start: api.runs.start.handler(async ({ input }) =>
        view((await startRun(workspace, input)).id),
      ),
      resume: api.runs.resume.handler(async ({ input }) => {
        await resumeRuns(workspace, [getRun(workspace.db, input.run)], input);
        return view(input.run);
      }),
      pause: api.runs.pause.handler(({ input }) => {
        const { id, agent, status } = view(input.run);
        if (status === 'running' && agent !== EXTERNAL)
          pauseRun(workspace.db, id, 'It was paused on request.');
        return view(id);
      }),
      cancel: api.runs.cancel.handler(async ({ input }) => {
        await workspace.runner.cancel(getRun(workspace.db, input.run).id);
        return view(input.run);
      }),
      remove: api.runs.remove.handler(async ({ input }) => {
        const { id } = getRun(workspace.db, input.run);
        await workspace.runner.cancel(id);
        deleteRun(workspace.db, id);
        return undefined;
      }),
      verify: api.runs.verify.handler(({ input }) =>
        verifyRun(workspace.db, getRun(workspace.db, input.run)),
      ),
      compare: api.runs.compare.handler(({ input }) =>
        read((db) => comparisonView(db, getRun(db, input.a), getRun(db, input.b))),
      ),
    },
    studies: {
      shipped: api.studies.shipped.handler(() => shippedStudies().map(readStudy)),
      read: api.studies.read.handler(({ input }) => readStudy(input.file)),
      estimate: api.studies.estimate.handler(({ input }) => estimateStudy(input, keys)),
      start: api.studies.start.handler(async ({ input }) =>
        views(await startStudy(workspace, input)),
      ),
      resume: api.studies.resume.handler(async ({ input }) =>
        views(await resumeRuns(workspace, named(input.runs), input)),
      ),
    },
    endpoints: {
      check: api.endpoints.check.handler(({ input }) => {
        const endpoint = checkedEndpoint(input);
        return inspect(endpoint, keys.keyFor(endpoint));
      }),
    },
    keys: {
      list: api.keys.list.handler(keysView),
      set: api.keys.set.handler(({ input }) => {
        keys.set(input.baseUrl, input.key);
        return keysView();
      }),
    },
    episodes: {
      list: api.episodes.list.handler(({ input }) =>
        read((db) => episodeViews(db, getRun(db, input.run))),
      ),
      replay: api.episodes.replay.handler(({ input }) =>
        read((db) => replayOf(db, getEpisode(db, input.episode))),
      ),
      calls: api.episodes.calls.handler(({ input }) =>
        read((db) => listCalls(db, getEpisode(db, input.episode).id, input.step)),
      ),
    },
    scenes: {
      graph: api.scenes.graph.handler(({ input }) =>
        sceneGraph(loadScene(requireScene(input.scene))),
      ),
      frozen: api.scenes.frozen.handler(({ input }) => frozenScene(workspace.db, input.hash)),
    },
    labels: {
      add: api.labels.add.handler(({ input }) => addLabel(workspace.db, input)),
      remove: api.labels.remove.handler(({ input }) => {
        if (!deleteLabel(workspace.db, input.label))
          throw new InputError(`There is no label "${input.label}".`);
        return undefined;
      }),
    },
  });
}
