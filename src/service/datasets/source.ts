/** Goes through the selected episodes one at a time, and keeps count of what came of them. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  describeLeftOut,
  type DatasetSummary,
  type Omission,
} from '../../analysis/dataset-summary';
import { InputError } from '../../base/errors';
import { originalId } from '../../base/variation-id';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { episodeIds } from '../../store/episodes';
import { withStages, type Stages } from '../episodes/stages';
import type { ListedEpisode } from '../episodes/views';
import { selectIn } from '../tasks/select';
import { heldOutWarnings } from './held-out';
import type { DatasetOptions } from './requests';

export interface Watcher {
  readonly signal?: AbortSignal | undefined;
  /** Called after the last row of training data or trajectories. */
  readonly onSummary?: (summary: DatasetSummary) => void;
}

export interface Source extends Watcher {
  readonly db: Connection;
  readonly runs: readonly RunRow[];
  readonly stages: ReadonlyMap<RunRow, Stages>;
}

/** One episode, with what is needed to turn it into rows. */
export interface Item {
  readonly db: Connection;
  readonly run: RunRow;
  readonly episode: ListedEpisode;
  readonly leaveOut: (omission: Omission) => void;
  /** Lets other requests have their turn, if one is due. Throws once the export is stopped. */
  readonly pause: () => Promise<void>;
}

/** How long to work before other requests get their turn. */
const SLICE_MS = 25;

function pauser(signal: AbortSignal | undefined): Item['pause'] {
  let due = 0;
  return async () => {
    if (performance.now() < due) return;
    await yieldToEventLoop(undefined, { signal });
    due = performance.now() + SLICE_MS;
  };
}

function taskFilter(db: Connection, only: string | undefined): (task: string) => boolean {
  if (only === undefined) return () => true;
  const ids = new Set(selectIn({ db }, { tasks: only }).sources.map(({ task }) => task.id));
  return (task) => ids.has(task) || ids.has(originalId(task));
}

/** Throws if there is no row at all. */
export async function* rowsOf<Row>(
  { db, runs, stages, signal, onSummary }: Source,
  { where, only }: DatasetOptions,
  rowsOfItem: (item: Item) => AsyncIterable<Row> | Iterable<Row>,
): AsyncGenerator<Row> {
  const leftOut: Partial<Record<Omission, number>> = {};
  const leaveOut = (omission: Omission, count = 1): void => {
    if (count > 0) leftOut[omission] = (leftOut[omission] ?? 0) + count;
  };
  const [isWanted, pause, tasks] = [taskFilter(db, only), pauser(signal), new Set<string>()];
  let [rows, episodes] = [0, 0];
  for (const run of runs) {
    const selected = withStages(db, run, stages.get(run) ?? new Map(), where).filter(({ task }) =>
      isWanted(task),
    );
    leaveOut('unselected', episodeIds(db, run.id).length - selected.length);
    for (const episode of selected) {
      await pause();
      const before = rows;
      for await (const row of rowsOfItem({ db, run, episode, leaveOut, pause })) {
        rows++;
        yield row;
      }
      if (rows === before) continue;
      episodes++;
      tasks.add(originalId(episode.task));
    }
  }
  if (rows === 0)
    throw new InputError(
      `There is nothing to write. ${describeLeftOut({ leftOut }) || 'No episode has a step.'}`,
    );
  onSummary?.({ rows, episodes, leftOut, warnings: heldOutWarnings(tasks) });
}
