import { InputError } from '../../base/errors';
import type { Task } from '../../sim/task/task';
import { sourceOfValue, type ProvedTask } from '../prove-task';
import type { TaskSource } from '../read-tasks';
import { tierBreaches } from '../tier-rules';

/** The task with its plan, or why it cannot join those accepted so far. */
export async function admit(
  task: Task,
  accepted: readonly Task[],
  prove: (source: TaskSource) => Promise<ProvedTask>,
): Promise<Task | string> {
  const meaning = ({ goal }: Task): string => JSON.stringify(goal);
  const twin = accepted.find(
    (other) => other.instruction === task.instruction || meaning(other) === meaning(task),
  );
  if (twin) return `It repeats ${twin.id}.`;
  try {
    const proved = await prove(sourceOfValue('task', task));
    return tierBreaches(proved).join(' ') || proved.task;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.replaceAll('\n', ' ');
  }
}
