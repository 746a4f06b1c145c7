import { flatteryWarning } from '../../analysis/rerun-words';
import { loadScene, requireScene } from '../../authoring/load-scene';
import { sceneWarnings } from '../../authoring/scene-warnings';
import { sceneGraph } from '../../sim/scene/graph';
import { implementer, type Routes } from '../api/implementer';
import { frozenScene } from '../execution/frozen';
import type { Workspace } from '../workspace/workspace';
import { taskContract } from './contract';
import { generateTasks } from './generation';
import { previewOf } from './preview';
import { checkTasks, provedSelection } from './prove';
import { enqueue, judge, listQueue } from './queue';
import { failuresIn, selectIn } from './select';
import { selectionWarnings } from './selection';

export function taskRoutes(workspace: Workspace): Routes<typeof taskContract> {
  const api = implementer(taskContract, workspace);

  return {
    tasks: {
      list: api.tasks.list.handler(async ({ input }) =>
        (await provedSelection(workspace, input)).map(({ task }) => task),
      ),
      count: api.tasks.count.handler(({ input }) => selectIn(workspace, input).sources.length),
      browse: api.tasks.browse.handler(({ input }) =>
        selectIn(workspace, input).sources.map(({ task }) => task),
      ),
      preview: api.tasks.preview.handler(({ input }) =>
        previewOf(workspace.db, input.task, input.queued),
      ),
      warnings: api.tasks.warnings.handler(({ input }) => {
        const { sources } = selectIn(workspace, input);
        const failed = failuresIn(workspace, input);
        return failed
          ? [flatteryWarning(failed.name)]
          : selectionWarnings(workspace.db, input, sources);
      }),
      check: api.tasks.check.handler(({ input }) => checkTasks(selectIn(workspace, input))),
      generate: api.tasks.generate.handler(({ input }) => generateTasks(input, workspace.keys)),
    },
    queue: {
      add: api.queue.add.handler(async ({ input }) => {
        const proved = await provedSelection(workspace, input);
        // The queue names a scene by its file, which a frozen task may have lost.
        for (const { apartment } of proved) requireScene(apartment);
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
