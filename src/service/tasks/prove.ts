import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { findScene } from '../../authoring/load-scene';
import { proveSearched, searchPlan, type ProvedTask } from '../../authoring/prove-task';
import type { TaskReading, TaskSource } from '../../authoring/read-tasks';
import { sceneWarnings } from '../../authoring/scene-warnings';
import { selectTasks } from '../../authoring/select-tasks';
import { InputError } from '../../base/errors';
import { inBackground } from '../../host/background';
import { isFrozen } from './failed-tasks';
import { selectIn, type HasDatabase, type Selection } from './select';
import type { TaskCheck } from './views';

export const PLANNING = { name: 'plan', work: searchPlan };

/** As `proveSearched`, while requests go on being answered. */
export async function prove(source: TaskSource, { afresh = false } = {}): Promise<ProvedTask> {
  if (isFrozen(source)) return source.thaw();
  const { task, folders } = source;
  const searched = task.requiredActions
    ? undefined
    : await inBackground(PLANNING, { task, folders });
  return proveSearched(source, searched, { afresh });
}

async function proveAll(
  reading: TaskReading,
  afresh: boolean,
): Promise<{ proved: ProvedTask[]; problems: string[] }> {
  const proved: ProvedTask[] = [];
  // A set, since a faulty scene is met again by every task in it.
  const problems = new Set(reading.problems);
  for (const source of reading.sources) {
    try {
      proved.push(await prove(source, { afresh }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const line of error.message.split('\n')) problems.add(line);
    }
    await yieldToEventLoop();
  }
  return { proved, problems: [...problems] };
}

/** Every task of a selection, or none: a run must not quietly leave some out. */
export async function provedReading(reading: TaskReading): Promise<ProvedTask[]> {
  const { proved, problems } = await proveAll(reading, false);
  if (problems.length > 0) throw new InputError(problems.join('\n'), 'tasks');
  return proved;
}

export async function provedSelection(
  workspace: HasDatabase,
  selection: Selection,
): Promise<ProvedTask[]> {
  return provedReading(selectIn(workspace, selection));
}

/** For a selection that names no run. */
export async function provedTasks(selection: string): Promise<ProvedTask[]> {
  return provedReading(selectTasks(selection));
}

export async function checkTasks(reading: TaskReading): Promise<TaskCheck> {
  const { proved, problems } = await proveAll(reading, true);
  return {
    ok: problems.length === 0,
    proved: proved.map(({ task }) => ({
      id: task.id,
      steps: task.requiredActions.length,
      crossRoom: task.crossRoom,
    })),
    problems,
    warnings: [...new Set(proved.map(({ apartment }) => apartment))]
      // A frozen task's scene may have no file any more.
      .flatMap((name) => findScene(name, ['.']) ?? [])
      .flatMap(sceneWarnings),
  };
}
