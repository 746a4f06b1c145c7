import { loadScene, requireScene } from '../../authoring/load-scene';
import { sceneWarnings } from '../../authoring/scene-warnings';
import { selectTasks } from '../../authoring/select-tasks';
import { sceneGraph } from '../../sim/scene/graph';
import { implementer, type Routes } from '../api/implementer';
import { frozenScene } from '../execution/frozen';
import type { Workspace } from '../workspace/workspace';
import { taskContract } from './contract';
import { generateTasks } from './generation';
import { previewOf } from './preview';
import { checkTasks, provedTasks } from './prove';
import { enqueue, judge, listQueue } from './queue';
import { selectionWarnings } from './selection';

export function taskRoutes(workspace: Workspace): Routes<typeof taskContract> {
  const api = implementer(taskContract, workspace);

  return {
    tasks: {
      list: api.tasks.list.handler(async ({ input }) =>
        (await provedTasks(input.tasks)).map(({ task }) => task),
      ),
      count: api.tasks.count.handler(({ input }) => selectTasks(input.tasks).sources.length),
      browse: api.tasks.browse.handler(({ input }) =>
        selectTasks(input.tasks).sources.map(({ task }) => task),
      ),
      preview: api.tasks.preview.handler(({ input }) =>
        previewOf(workspace.db, input.task, input.queued),
      ),
      warnings: api.tasks.warnings.handler(({ input }) =>
        selectionWarnings(workspace.db, input, selectTasks(input.tasks).sources),
      ),
      check: api.tasks.check.handler(({ input }) => checkTasks(input.tasks)),
      generate: api.tasks.generate.handler(({ input }) => generateTasks(input, workspace.keys)),
    },
    queue: {
      add: api.queue.add.handler(async ({ input }) => {
        const proved = await provedTasks(input.tasks);
        const added = enqueue(workspace.db, proved);
        return { added, unchanged: proved.length - added };
      }),
      list: api.queue.list.handler(() => workspace.read(listQueue)),
      judge: api.queue.judge.handler(({ input }) => judge(workspace.db, input)),
    },
    scenes: {
      graph: api.scenes.graph.handler(({ input }) => {
        const file = requireScene(input.scene);
        return { ...sceneGraph(loadScene(file)), warnings: sceneWarnings(file) };
      }),
      frozen: api.scenes.frozen.handler(({ input }) => frozenScene(workspace.db, input.hash)),
    },
  };
}
