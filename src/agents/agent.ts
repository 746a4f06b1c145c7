import type { Command } from '../sim/actions/command';
import type { RefusalReason } from '../sim/actions/refusal';
import type { Observation } from '../sim/world/observation';
import type { Change } from '../sim/world/state';
import type { CallLog } from './model/call';

export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** An earlier step of the episode, as the agent lived it. */
export interface PastStep extends Command {
  /** From 1. */
  readonly index: number;
  readonly ok: boolean;
  readonly reason: RefusalReason | null;
  readonly message: string;
  readonly delta: readonly Change[];
  readonly summary: string | null;
  readonly targetRoom: string | null;
}

/** Everything that a decision may depend on. All of it is stored, so any step can be taken again. */
export interface Turn {
  readonly observation: Observation;
  readonly history: readonly PastStep[];
  /** The `state` of this agent's previous decision, or null. */
  readonly state: Json;
  /** A stream of numbers from 0 up to 1, fixed by the seed, task, repeat, step and purpose. */
  random(purpose: string): () => number;
  readonly calls: CallLog;
  /** Aborted when the user stops the run. */
  readonly signal: AbortSignal;
}

/** A null `action` stands for a reply that could not be read, and is refused as `malformed`. */
export interface Decision extends Command {
  /** The Historical Summary that the action was chosen on. */
  readonly summary?: string | null;
  readonly targetRoom?: string | null;
  /** Carried to the next turn. */
  readonly state?: Json;
  /** The ids that the agent's perception reported. Any other object is `not_visible` to it. */
  readonly perceived?: readonly string[];
}

/** An agent keeps nothing between turns, so one instance serves many episodes at once. */
export interface Agent {
  decide(turn: Turn): Decision | Promise<Decision>;
}
