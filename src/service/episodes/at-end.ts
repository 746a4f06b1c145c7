import { traceOf } from '../../analysis/diagnosis/trace';
import { isFailure, isScored } from '../../analysis/outcome';
import type { Connection } from '../../store/connection';
import type { EndedEpisode } from '../execution/hooks';
import { storeStages } from './stages';
import { storeSuggestions } from './suggestions';

/** While its steps are at hand. Call it within the write that ends it. */
export function diagnoseAtEnd(
  db: Connection,
  { episode, outcome, simulation, start, steps }: EndedEpisode,
): void {
  if (!isScored(outcome)) return;
  const trace = traceOf(simulation, start, steps);
  storeStages(db, episode.id, trace);
  if (isFailure(outcome)) storeSuggestions(db, episode.id, trace);
}
