import type { Cause } from '../../analysis/attribution/arms';
import type { FailureMode } from '../../analysis/failure-modes';
import type { EpisodeResult } from '../../analysis/metrics';
import type { EpisodeStages } from '../../analysis/stages/stages';
import type { Fork } from '../../records/episode';
import type { Snapshot, Step } from '../../records/step';
import type { Label } from '../../records/tag';
import type { ClauseOutline } from '../../sim/goal/outline';
import type { Task } from '../../sim/task/task';
import type { WorldState } from '../../sim/world/state';

export interface EpisodeView extends EpisodeResult {
  /** The run's id. */
  readonly run: string;
  /** From 0. */
  readonly repeat: number;
  /** Null where the run's limit holds. */
  readonly stepLimit: number | null;
  readonly error: string | null;
  /** Without the blind ones that are not revealed yet. */
  readonly labels: readonly Label[];
  /** For a failure, likeliest first. */
  readonly suggestions: readonly {
    readonly mode: FailureMode | 'none';
    readonly step: number | null;
  }[];
  /** What attribution found, if it is done. */
  readonly cause: Cause | null;
  /** For a fork: the episode that it branched from, the first step that it played itself, and what it changed. */
  readonly parent: string | null;
  readonly forkStep: number | null;
  readonly fork: Fork | null;
}

/** As its run lists it. Only a failure has a blocker. */
export type ListedEpisode = EpisodeView &
  Pick<EpisodeStages, 'blocker' | 'unmet'> & {
    /** The numbers of the run's findings that it is in. */
    readonly findings: readonly number[];
  };

/** What there is to draw of an episode, or of a plan that was never stored. */
export interface Recording {
  readonly id: string;
  readonly definition: Task;
  readonly sceneHash: string;
  readonly maxSteps: number;
  readonly goal: readonly ClauseOutline[];
  readonly start: Snapshot & { readonly state: WorldState };
  readonly steps: readonly Step[];
}

/** All that a replay needs but the scene and the model calls, which are fetched on their own. */
export interface Replay extends Omit<EpisodeView, 'steps'>, Recording {
  readonly runName: string;
  /** The model, or else the agent. */
  readonly player: string;
  readonly privileged: boolean;
}
