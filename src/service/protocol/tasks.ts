/** Tasks as an outside agent names and sees them. */
import { z } from 'zod';
import { findScene, loadScene } from '../../authoring/load-scene';
import { sourceOfValue, type ProvedTask } from '../../authoring/prove-task';
import type { TaskSource } from '../../authoring/read-tasks';
import { InputError } from '../../base/errors';
import { memo } from '../../base/memo';
import { didYouMean } from '../../base/nearest-name';
import type { Task } from '../../sim/task/task';
import { scenarioOf } from '../../sim/task/tiers';
import { prove } from '../tasks/prove';
import { selectIn, type HasDatabase, type Selection } from '../tasks/select';
import { ProtocolError, readField, type ErrorCode, type Request } from './messages';

/** Without the goal, the plan, the plain wording or a challenge task's pair and tables, each of which gives the task away. */
export type ListedTask = Pick<
  Task,
  'id' | 'tier' | 'apartment' | 'instruction' | 'family' | 'level'
> & { readonly scenario: number };

const proofs = new WeakMap<TaskSource, ProvedTask>();

const byId = memo(
  (sources: readonly TaskSource[]) => new Map(sources.map((source) => [source.task.id, source])),
);

/** Once, unless its scene's file is edited. */
async function proveOnce(source: TaskSource): Promise<ProvedTask> {
  const known = proofs.get(source);
  const scene = known && findScene(source.task.apartment, source.folders);
  if (known && scene && loadScene(scene) === known.simulation.scene) return known;
  const proved = await prove(source);
  proofs.set(source, proved);
  return proved;
}

function failAs(code: ErrorCode, error: unknown): never {
  throw error instanceof InputError ? new ProtocolError(code, error.message) : error;
}

function failingAs<Value>(code: ErrorCode, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    return failAs(code, error);
  }
}

export function selectionIn(request: Request): Selection {
  return {
    tasks: readField(request, 'tasks', z.string()) ?? 'all',
    only: readField(request, 'only', z.string()),
  };
}

/** All of a selection or none, so that a score never quietly leaves a task out. */
function sourcesOf(workspace: HasDatabase, selection: Selection): readonly TaskSource[] {
  const { sources, problems } = failingAs('unknown_task', () => selectIn(workspace, selection));
  if (problems.length > 0) throw new ProtocolError('invalid_task', problems.join('\n'));
  return sources;
}

export function listTasks(workspace: HasDatabase, selection: Selection): ListedTask[] {
  return sourcesOf(workspace, selection).map(({ task }) => {
    const { id, tier, apartment, instruction, family, level } = task;
    const scenario = scenarioOf(task);
    return { id, tier, scenario, apartment, instruction, ...(family && { family, level }) };
  });
}

/** `sent` is an id within the selection, or a whole task. */
export function taskOf(
  workspace: HasDatabase,
  sent: unknown,
  selection: Selection,
): Promise<ProvedTask> {
  return proveOnce(sourceOf(workspace, sent, selection)).catch((error: unknown) =>
    failAs('invalid_task', error),
  );
}

function sourceOf(workspace: HasDatabase, sent: unknown, selection: Selection): TaskSource {
  if (typeof sent === 'string') {
    const sources = sourcesOf(workspace, selection);
    const source = byId(sources).get(sent);
    if (source) return source;
    const hint = didYouMean(
      sent,
      sources.map(({ task }) => task.id),
    );
    throw new ProtocolError('unknown_task', `There is no task "${sent}".${hint}`);
  }
  if (!(sent instanceof Object) || Array.isArray(sent)) {
    throw new ProtocolError('invalid_request', '"reset" needs a "task": an id, or one whole task.');
  }
  return failingAs('invalid_task', () => sourceOfValue('task', sent));
}
