import type { CallLog } from '../models/call';
import type { Command } from '../sim/actions/command';
import type { RefusalReason } from '../sim/actions/refusal';
import type { Observation } from '../sim/world/observation';
import type { Change } from '../sim/world/state';

export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** An earlier step of the episode, as far as the agent may know it. */
export interface PastStep extends Command {
  /** From 1. */
  readonly index: number;
  readonly ok: boolean;
  readonly reason: RefusalReason | null;
  readonly message: string;
  readonly delta: readonly Change[];
  readonly summary: string | null;
  readonly targetRoom: string | null;
  /** The `state` of the decision that chose it. */
  readonly agentState?: unknown;
  /** Read it with `heardAfter`. */
  readonly patch?: { readonly challenge?: { readonly messages: readonly string[] } };
}

/** What was said to the agent after a step. Undefined outside a challenge task. */
export function heardAfter(step: PastStep): readonly string[] | undefined {
  return step.patch?.challenge?.messages;
}

/** Pictures are data URLs, and are drawn only when they are asked for. */
export interface Pictures {
  floorPlan(): Promise<string>;
  /** From the agent's eye. `wholes` gives, for each part's id, the class of what it is part of. */
  view(): Promise<{ readonly image: string; readonly wholes: Readonly<Record<string, string>> }>;
}

/** Everything that a decision may depend on. All of it is stored, so any step can be taken again. */
export interface Turn {
  readonly observation: Observation;
  readonly history: readonly PastStep[];
  /** The `state` of this agent's previous decision, or null. */
  readonly state: Json;
  /** A stream of numbers from 0 up to 1, fixed by the seed, task, repeat, step and purpose. */
  random(purpose: string): () => number;
  /** One number from 0 up to 1, fixed by the seed and the task, and so alike for every step, repeat and agent. */
  draw(purpose: string, subject: string): number;
  readonly pictures: Pictures;
  readonly calls: CallLog;
  /** Aborted when the user stops the run. */
  readonly signal: AbortSignal;
}

/** A null `action` stands for a reply that could not be read, and is refused as `malformed`. */
export interface Decision extends Command {
  /** The Historical Summary that the action was chosen on. */
  readonly summary?: string | null;
  readonly targetRoom?: string | null;
  /** What the agent wrote ahead of its action. */
  readonly thought?: string | undefined;
  /** Carried to the next turn. */
  readonly state?: Json;
  /** The ids that the agent's perception reported. Any other object is `not_visible` to it. */
  readonly perceived?: readonly string[];
  /** The types that its perception named, though none was in view. */
  readonly invented?: readonly string[];
  /** Perception's or Memory's reply could not be read. */
  readonly isGarbled?: boolean;
}

/** An agent keeps nothing between turns, so one instance serves many episodes at once. */
export interface Agent {
  decide(turn: Turn): Decision | Promise<Decision>;
}

/** A stored step also holds the goal's progress and the agent's state, which code from outside must not be handed. */
export function asPastStep(step: PastStep): PastStep & { readonly messages?: readonly string[] } {
  const { index, action, target, ok, reason, message, delta, summary, targetRoom } = step;
  const messages = heardAfter(step);
  return {
    index,
    action,
    target,
    ok,
    reason,
    message,
    delta,
    summary,
    targetRoom,
    ...(messages && { messages }),
  };
}
