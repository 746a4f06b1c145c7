import type { SceneGraph } from '../../sim/scene/graph';
import type { Task } from '../../sim/task/task';
import type { TaskVerdict } from '../../store/queue';

export interface TaskCheck {
  readonly ok: boolean;
  /** The tasks that were proved, each with the length of its plan. */
  readonly proved: readonly {
    readonly id: string;
    readonly steps: number;
    readonly crossRoom: boolean;
  }[];
  /** One line for each fault: the file, the place and the cause. */
  readonly problems: readonly string[];
  /** Those of the tasks' scenes. They do not fail the check. */
  readonly warnings: readonly string[];
}

export interface SceneCheck extends SceneGraph {
  readonly warnings: readonly string[];
}

export interface Generation {
  readonly tasks: readonly Task[];
  readonly rejects: readonly {
    readonly scenario: number;
    readonly instruction: string | null;
    readonly reason: string;
  }[];
  /** Why the endpoint stopped it early. The tasks proved until then are kept. */
  readonly error: string | null;
}

export interface QueueEntry {
  readonly task: Task;
  readonly status: 'pending' | 'accepted' | 'needs_revision' | 'discarded';
  /** From 1. Each revision adds one. */
  readonly version: number;
  /** On this and earlier versions, oldest first. */
  readonly verdicts: readonly (TaskVerdict & { readonly version: number })[];
}
