/** Each failure's suggested modes are stored when it ends, so that a list of episodes need read no step. */
import { DETECTORS_VERSION, suggest } from '../../analysis/diagnosis/suggest';
import type { Trace } from '../../analysis/diagnosis/trace';
import type { Connection } from '../../store/connection';
import { putSuggestions, undiagnosed } from '../../store/diagnoses';
import type { RunRow } from '../../store/runs';
import { readableTrace } from './stored-trace';

/** Call it within a write. */
export function storeSuggestions(db: Connection, episode: string, trace: Trace | null): void {
  const found = trace ? suggest(trace).map(({ mode, step }) => ({ mode, step })) : [];
  putSuggestions(db, episode, DETECTORS_VERSION, found);
}

/** For the failures that older detectors saw, or none: imported, migrated, or left by an outside agent. */
export function catchUpSuggestions(db: Connection, run: RunRow): void {
  const behind = undiagnosed(db, run.id, DETECTORS_VERSION);
  if (behind.length === 0) return;
  db.write(() => {
    for (const episode of behind) storeSuggestions(db, episode.id, readableTrace(db, run, episode));
  });
}
