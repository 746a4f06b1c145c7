import type { Command } from '../sim/actions/command';
import type { Transition } from '../sim/simulation';

/** How the world stood at the start, or after a step. With the state, it gives the whole observation. */
export interface Snapshot {
  readonly room: string;
  readonly visible: readonly string[];
  /** Those of `visible` that are in reach. */
  readonly near: readonly string[];
  /** The ids of the goal's clauses and `anyOf` elements that count. */
  readonly met: readonly string[];
  readonly stateHash: string;
}

/** `summary` and `targetRoom` were written before the action. The `Snapshot` is the one after it. */
export interface Step extends Command, Omit<Transition, 'state'>, Snapshot {
  /** From 1. */
  readonly index: number;
  readonly summary: string | null;
  readonly targetRoom: string | null;
  /** What the agent wrote ahead of its action, if it wrote anything. */
  readonly thought?: string;
  readonly tokens: number | null;
  /** The objects in view before the action that the agent's perception did not report, and so could not target. */
  readonly missed: readonly string[];
  /** The types that its perception named, though none was in view. */
  readonly invented: readonly string[];
  /** Perception's or Memory's reply could not be read. */
  readonly isGarbled?: true;
}

export interface StoredStep extends Step {
  /** What the agent carried to its next turn. */
  readonly agentState: unknown;
}
