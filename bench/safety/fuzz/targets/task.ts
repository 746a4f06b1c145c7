import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { proveTask } from '../../../../src/authoring/prove-task';
import { readTasks } from '../../../../src/authoring/read-tasks';
import { shippedTasks } from '../../../../src/authoring/select-tasks';
import { InputError } from '../../../../src/base/errors';
import { describeGoal } from '../../../../src/sim/goal/describe';
import { asJson, damaged, readThenUse, type Target } from '../target';

/** A task file, read and proved, whose plan must then succeed. */
export const task: Target = ({ folder }) => {
  const file = join(folder, 'tasks.json');
  // In one apartment, so that a borrowed name is often a true one. Without a plan, the solver is asked.
  const tasks = shippedTasks()
    .sources.filter((source) => source.task.apartment === 'apartment_1')
    .map((source, index) =>
      asJson({
        ...source.task,
        ...(index % 4 > 0 && { requiredActions: undefined }),
        ...(index % 8 === 1 && { start: { pose: { x: 1.5, z: 4.8, yaw: 90, pitch: 0 } } }),
      }),
    );
  return (damage, note) => {
    writeFileSync(file, damaged(tasks, damage, note));
    return readThenUse(
      () => {
        const { sources, problems } = readTasks(file);
        if (problems.length > 0) throw new InputError(problems.join('\n'));
        return sources.map(proveTask);
      },
      (all) => {
        for (const { simulation, task: proved } of all) {
          const { goal, start } = simulation;
          describeGoal(goal, start.progress);
          const end = proved.requiredActions.reduce(
            (state, { action, target = null }) => simulation.step(state, { action, target }).state,
            start,
          );
          if (!simulation.isSuccess(end)) throw new Error('The plan of a proved task fails.');
        }
      },
    );
  };
};
