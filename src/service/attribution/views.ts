import type { Arm, Cause, RerunResult } from '../../analysis/attribution/arms';
import type { ArmResult } from '../../analysis/attribution/verdict';
import type { Outcome } from '../../analysis/outcome';
import type { PaperTier } from '../../sim/task/tiers';
import type { RunView } from '../runs/views';

export interface StoredRerun extends RerunResult {
  readonly episode: string;
  readonly outcome: Outcome;
}

export interface Attribution {
  readonly episode: string;
  readonly task: string;
  /** Null until every arm has all its reruns. */
  readonly cause: Cause | null;
  /** The arm that rescues it, if one is named. */
  readonly arm: Arm | null;
  /** The latest step from which that arm still rescues it. */
  readonly decisiveStep: number | null;
  readonly isFinished: boolean;
  readonly repeats: number;
  /** Empty if the cause needed no rerun. */
  readonly arms: readonly ArmResult[];
  readonly reruns: readonly StoredRerun[];
}

export interface CauseCounts {
  readonly failures: number;
  /** Failures that have no verdict yet are in none. */
  readonly causes: Readonly<Partial<Record<Cause, number>>>;
}

export interface AttributionStatus {
  /** Why the run's failures cannot be attributed, or null. */
  readonly obstacle: string | null;
  /** The run that holds the reruns, if there are any. It is paused, stopped and resumed as any other. */
  readonly reruns: RunView | null;
}

export interface AttributionReport extends AttributionStatus {
  readonly overall: CauseCounts;
  readonly byTier: Readonly<Record<PaperTier, CauseCounts> & { challenge?: CauseCounts }>;
  readonly episodes: readonly Attribution[];
}
