/** Each failure's suggested modes are stored when it ends, so that a list of episodes need read no step. */
import { DETECTORS_VERSION, suggest } from '../../analysis/diagnosis/suggest';
import type { Trace } from '../../analysis/diagnosis/trace';
import { isFailure, OUTCOMES } from '../../analysis/outcome';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { putSuggestions, undiagnosed } from '../../store/diagnoses';
import { readableTrace } from './stored-trace';
import type { EpisodeView } from './views';

type Suggestions = EpisodeView['suggestions'];

const FAILURES = OUTCOMES.filter(isFailure);

function suggestionsFor(trace: Trace | null): Suggestions {
  return trace ? suggest(trace).map(({ mode, step }) => ({ mode, step })) : [];
}

/** Call it within a write. */
export function storeSuggestions(db: Connection, episode: string, trace: Trace | null): void {
  putSuggestions(db, episode, DETECTORS_VERSION, suggestionsFor(trace));
}

/** For the failures that older detectors saw, or none: imported, migrated, or left by an outside agent. */
export function catchUpSuggestions(db: Connection, run: RunRow): void {
  const behind = undiagnosed(db, run.id, DETECTORS_VERSION, FAILURES);
  if (behind.length === 0) return;
  db.writeIfFree(() => {
    for (const episode of behind) storeSuggestions(db, episode.id, readableTrace(db, run, episode));
  });
}

/** By episode, those that a read-only or locked file could not catch up on. They are worked out afresh. */
export function unstoredSuggestions(db: Connection, run: RunRow): Map<string, Suggestions> {
  return new Map(
    undiagnosed(db, run.id, DETECTORS_VERSION, FAILURES).map((episode) => [
      episode.id,
      suggestionsFor(readableTrace(db, run, episode)),
    ]),
  );
}
