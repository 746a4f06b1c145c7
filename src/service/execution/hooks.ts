import type { Intervention } from '../../agents/intervention/intervention';
import type { Outcome } from '../../analysis/outcome';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { StoredStep } from '../../records/step';
import type { Simulation } from '../../sim/simulation';
import type { Connection } from '../../store/connection';

/** How an episode departs from plain play. */
export interface Directions {
  /** How many of its first steps the agent is not told of. */
  readonly hiddenSteps: number;
  interventionAt(step: number): Intervention;
}

export interface EndedEpisode {
  readonly episode: EpisodeRow;
  readonly outcome: Outcome;
  readonly simulation: Simulation;
  /** What was in view before the first step. */
  readonly start: Pick<StoredStep, 'room' | 'visible'>;
  readonly steps: readonly StoredStep[];
}

/** How other features take part in execution, which knows none of them. The service's root supplies these. */
export interface ExecutionHooks {
  /** Called whenever a run has played all that was pending, and before it starts. It may add episodes to the run, or throw `Paused`. */
  readonly addEpisodes: (db: Connection, run: RunRow, signal: AbortSignal) => Promise<void>;
  readonly directionsFor: (episode: EpisodeRow) => Directions;
  /** Called within the write that ends an episode. */
  readonly onEnd: (db: Connection, ended: EndedEpisode) => void;
}
