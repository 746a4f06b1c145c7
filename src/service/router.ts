/** The contract's handlers. Each finds what it names, and leaves the work to one function. */
import { implement, ORPCError, type Router } from '@orpc/server';
import { loadScene, requireScene } from '../authoring/load-scene';
import { selectTasks } from '../authoring/select-tasks';
import { InputError, messageOf } from '../sim/faults';
import { sceneGraph } from '../sim/scene/graph';
import { listCalls } from '../store/calls';
import { explainStorage, type Connection } from '../store/connection';
import { deleteLabel } from '../store/labels';
import { deleteRun, listRuns } from '../store/runs';
import { contract } from './contract';
import { episodeViews, replayOf } from './episode-views';
import { frozenScene } from './frozen';
import { generateTasks } from './generation';
import { addLabel, defaultAuthor } from './labelling';
import { VERSION } from './installation';
import { getEpisode, getRun } from './lookup';
import { enqueue, judge, listQueue } from './queue';
import { comparisonView, runView } from './run-views';
import { checkTasks, provedTasks } from './tasks';
import { verifyRun } from './verify';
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
  const view = (run: string): ReturnType<typeof runView> =>
    read((db) => runView(db, getRun(db, run)));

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
      generate: api.tasks.generate.handler(({ input }) => generateTasks(input)),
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
      start: api.runs.start.handler(async ({ input }) => {
        const proved = await provedTasks(input.tasks);
        return view((await workspace.runner.start(input, proved)).id);
      }),
      resume: api.runs.resume.handler(async ({ input }) => {
        await workspace.runner.resume(getRun(workspace.db, input.run));
        return view(input.run);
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
