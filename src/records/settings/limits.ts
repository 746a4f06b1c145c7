/** A challenge task's own step limit holds unless the run was given one, even the usual one. */
import { DEFAULT_LIMITS, type Limits } from '../../sim/rules';
import type { Task } from '../../sim/task/task';
import type { RunSpec } from '../run';

export interface AskedLimits {
  readonly maxSteps?: number | undefined;
  readonly range: number;
}

type FrozenLimits = Pick<RunSpec, 'limits' | 'taskLimits'>;

export function limitsUnder(
  { maxSteps, range }: AskedLimits,
  task: Pick<Task, 'maxSteps'>,
): Limits {
  return { maxSteps: maxSteps ?? task.maxSteps ?? DEFAULT_LIMITS.maxSteps, range };
}

/** What a run of these tasks stores. */
export function frozenLimits(
  asked: AskedLimits,
  tasks: readonly { readonly task: Task }[],
): FrozenLimits {
  const limits = limitsUnder(asked, {});
  if (tasks.every(({ task }) => task.maxSteps === undefined)) return { limits };
  return { limits, taskLimits: asked.maxSteps === undefined ? 'kept' : 'overridden' };
}

/** The settings that would freeze the same limits again. */
export function askedLimits({ limits, taskLimits }: FrozenLimits): AskedLimits {
  const wasGiven = taskLimits === 'overridden' || limits.maxSteps !== DEFAULT_LIMITS.maxSteps;
  return wasGiven ? limits : { range: limits.range };
}
