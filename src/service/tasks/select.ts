/** A whole selection: `tasks`, narrowed by `only`. Either may be `failed:RUN`, which only a database can answer. */
import type { TaskReading } from '../../authoring/read-tasks';
import { selectTasks } from '../../authoring/select-tasks';
import { clipped, InputError } from '../../base/errors';
import { failedRunIn } from '../../base/failed-selection';
import { originalId } from '../../base/variation-id';
import type { FailuresOf, RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { requireUnaided } from '../execution/unaided';
import { failedTasks } from './failed-tasks';

export interface Selection {
  readonly tasks: string;
  readonly only?: string | undefined;
}

/** A workspace opens its database when `db` is first read, and most selections need none. */
export interface HasDatabase {
  readonly db: Connection;
}

function runNamed(db: Connection, reference: string): RunRow {
  if (!reference) throw new InputError('"failed:" needs a run\'s name, as in failed:baseline.');
  return requireUnaided(getRun(db, reference));
}

function read(workspace: HasDatabase, selection: string, field: keyof Selection): TaskReading {
  const reference = failedRunIn(selection);
  try {
    if (reference === undefined) return selectTasks(selection);
    return { sources: failedTasks(workspace.db, runNamed(workspace.db, reference)), problems: [] };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, field) : error;
  }
}

/** The tasks are those of `tasks`, in its order. `only` lends nothing but its ids, each of which also stands for its variations. */
export function selectIn(workspace: HasDatabase, { tasks, only }: Selection): TaskReading {
  const whole = read(workspace, tasks, 'tasks');
  if (only === undefined) return whole;
  const narrow = read(workspace, only, 'only');
  const ids = new Set(narrow.sources.map(({ task }) => task.id));
  const sources = whole.sources.filter(
    ({ task }) => ids.has(task.id) || ids.has(originalId(task.id)),
  );
  const problems = [...whole.problems, ...narrow.problems];
  if (sources.length + problems.length === 0)
    throw new InputError(`No task is in both "${clipped(tasks)}" and "${clipped(only)}".`, 'only');
  return { sources, problems };
}

/** The run whose failures a selection keeps to, if it does. */
export function failuresIn(
  workspace: HasDatabase,
  { tasks, only }: Selection,
): FailuresOf | undefined {
  const reference = failedRunIn(tasks) ?? failedRunIn(only);
  if (reference === undefined) return undefined;
  const { id, name } = runNamed(workspace.db, reference);
  return { id, name, tasks, only };
}
