/** The tasks that a run failed, as it froze them: a rerun then pairs with it, whatever became of their files. */
import { LRUCache } from 'lru-cache';
import { isFailure } from '../../analysis/outcome';
import type { ProvedTask } from '../../authoring/prove-task';
import type { TaskSource } from '../../authoring/read-tasks';
import { InputError } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { Task } from '../../sim/task/task';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { frozenTask, setupOf } from '../execution/frozen';
import { otherRules } from '../execution/rules-version';

/** It was proved when its run began. */
interface FrozenSource extends TaskSource {
  readonly thaw: () => ProvedTask;
}

export function isFrozen(source: TaskSource): source is FrozenSource {
  return 'thaw' in source;
}

/** By the hash of its setup. An outside agent names its selection at every reset. */
const definitions = new LRUCache<string, Task>({ max: 5000 });

function sourceOf(db: Connection, run: RunRow, episode: EpisodeRow): FrozenSource {
  const task = definitions.get(episode.setup) ?? setupOf(db, episode).definition;
  definitions.set(episode.setup, task);
  return {
    task,
    folders: [],
    explain: ({ message }) => `${task.id} of "${run.name}": ${message}`,
    thaw() {
      const obstacle = otherRules(run);
      if (obstacle)
        throw new InputError(
          `${obstacle} To play its failures as the tasks are now, select those tasks and narrow them to its failures (--only).`,
        );
      return frozenTask(db, run, episode);
    },
  };
}

/** A task counts if any of its repeats failed. An episode in error or unfinished is no failure. */
export function failedTasks(db: Connection, run: RunRow): TaskSource[] {
  const episodes = listEpisodes(db, run.id);
  const failures = [...Map.groupBy(episodes, ({ task }) => task).values()].flatMap(
    (repeats) => repeats.findLast(({ outcome }) => isFailure(outcome)) ?? [],
  );
  if (failures.length > 0) return failures.map((episode) => sourceOf(db, run, episode));
  const isAllSolved = episodes.length > 0 && episodes.every(({ outcome }) => outcome === 'success');
  throw new InputError(
    `"${run.name}" has no failures${isAllSolved ? ': it solved every task' : '. An episode that is unfinished or in error is not one'}.`,
  );
}
