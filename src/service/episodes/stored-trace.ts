import { traceOf, type Trace } from '../../analysis/diagnosis/trace';
import { ContentError } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { listSteps } from '../../store/steps';
import { frozenSimulation, setupOf } from '../execution/frozen';

export function storedTrace(db: Connection, run: RunRow, episode: EpisodeRow): Trace {
  return traceOf(
    frozenSimulation(db, run, episode),
    setupOf(db, episode).start,
    listSteps(db, episode.id),
  );
}

/** Null for a task of an older engine whose goal this one cannot read. */
export function readableTrace(db: Connection, run: RunRow, episode: EpisodeRow): Trace | null {
  try {
    return storedTrace(db, run, episode);
  } catch (error) {
    if (error instanceof ContentError) return null;
    throw error;
  }
}
