import { proveTask, sourceOfValue, type ProvedTask } from '../../authoring/prove-task';
import { shippedTask } from '../../authoring/select-tasks';
import { InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import type { Step } from '../../records/step';
import { describeGoal } from '../../sim/goal/describe';
import type { Connection } from '../../store/connection';
import type { Recording } from '../episodes/views';
import { lendScene } from '../execution/frozen';
import { snapshotOf } from '../execution/snapshot';
import { listQueue } from './queue';

function find(db: Connection, id: string, queued: boolean): ProvedTask {
  const entry = queued ? listQueue(db).find(({ task }) => task.id === id) : undefined;
  if (entry) return proveTask(sourceOfValue('task', entry.task));
  const source = queued ? undefined : shippedTask(id);
  if (!source) throw new InputError(`There is no task "${id}"${queued ? ' in the queue' : ''}.`);
  return proveTask(source);
}

/** A task's plan, played out as an episode would be. */
export function previewOf(db: Connection, id: string, queued: boolean): Recording {
  const { task, simulation } = find(db, id, queued);
  let state = simulation.start;
  const start = { ...snapshotOf(simulation, state, simulation.observe(state, 0)), state };
  const steps = task.requiredActions.map(({ action, target = null }, taken): Step => {
    const { state: after, ...result } = simulation.step(state, { action, target });
    state = after;
    const moment = snapshotOf(simulation, state, simulation.observe(state, taken + 1));
    return {
      index: taken + 1,
      action,
      target,
      ...result,
      ...moment,
      summary: null,
      targetRoom: null,
      tokens: null,
      missed: [],
      invented: [],
    };
  });
  return {
    id: hashOf(task),
    definition: task,
    sceneHash: lendScene(simulation.scene),
    maxSteps: simulation.limits.maxSteps,
    goal: describeGoal(simulation.goal, simulation.start.progress),
    start,
    steps,
  };
}
