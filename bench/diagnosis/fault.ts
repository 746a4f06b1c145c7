import type { FailureMode } from '../../src/analysis/failure-modes';
import type { ProvedTask } from '../../src/authoring/prove-task';
import type { Command } from '../../src/sim/actions/command';

/** A failed episode whose fault was put there on purpose. */
export interface InjectedEpisode {
  readonly task: ProvedTask;
  /** One for each step. Taken from the task's start, they never meet its goal. */
  readonly commands: readonly Command[];
  readonly mode: FailureMode | 'none';
  /** The step, from 1, at which the fault first shows. Null for `none`. */
  readonly onset: number | null;
  /** A few words that name the recipe, such as "two rooms, uneven". */
  readonly recipe: string;
}

/** The same tasks, count and seed give the same episodes. */
export type FaultSet = (
  tasks: readonly ProvedTask[],
  count: number,
  seed: number,
) => Iterable<InjectedEpisode>;
