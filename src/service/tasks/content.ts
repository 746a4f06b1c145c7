import type { ProvedTask } from '../../authoring/prove-task';
import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { Scene } from '../../sim/scene/scene';

const hashOfScene = memo((scene: Scene) => hashOf(scene));

/** What an agent can meet of a task. Stored shards hold its hash, so its form must not change. */
export function contentOf({ task, simulation }: ProvedTask): unknown[] {
  return [task.id, task.instruction, task.goal, simulation.start, hashOfScene(simulation.scene)];
}
