import { traceOf, type Trace } from '../../analysis/diagnosis/trace';
import { ContentError } from '../../base/errors';
import type { Connection } from '../../store/connection';
import type { EpisodeRow } from '../../store/episodes';
import type { RunRow } from '../../store/runs';
import { listSteps } from '../../store/steps';
import { frozenSimulation, setupOf } from '../frozen';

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
