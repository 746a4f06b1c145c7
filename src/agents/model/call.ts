export const PROBE_NAMES = ['perception', 'memory', 'planning'] as const;
export type ProbeName = (typeof PROBE_NAMES)[number];

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

/** As the endpoint reported them. Unknown is null, never zero. */
export interface TokenUsage {
  readonly prompt: number | null;
  readonly reply: number | null;
  /** A part of `reply`. */
  readonly reasoning: number | null;
  readonly total: number | null;
}

/** One request to a model and what came of it. It never holds a key. */
export interface ModelCall {
  readonly probe: ProbeName;
  /** From 1, among this step's calls for this probe. */
  readonly attempt: number;
  /** An outside agent's may have any role. */
  readonly messages: readonly { readonly role: string; readonly content: string }[];
  /** The rest of the request body, as sent. */
  readonly parameters: Readonly<Record<string, unknown>>;
  /** The raw text. Null if there was none. */
  readonly reply: string | null;
  readonly reasoning: string | null;
  readonly finishReason: string | null;
  readonly tokens: TokenUsage;
  /** The response's `usage`, untouched, or null. */
  readonly rawUsage: unknown;
  /** Null if an outside agent did not say. */
  readonly latencyMs: number | null;
  /** Why the endpoint gave no answer, or null if it gave one. */
  readonly error: string | null;
}

/** The current step's calls. */
export interface CallLog {
  /** Those stored already, oldest first. A resumed step reuses an answer rather than pay again. */
  stored(probe: ProbeName): readonly ModelCall[];
  /** Committed when this returns. */
  record(call: ModelCall): void;
}

/** The endpoint gave no answer. The episode ends in `error`, unless its own prompt was too long. */
export class EndpointError extends Error {
  override readonly name = 'EndpointError';
  /**
   * `fatal` would meet every other episode too: a bad key, an unknown model, no server, no credit.
   * `rejected` is this request's alone, and would meet it again.
   */
  readonly kind: 'transient' | 'rejected' | 'fatal' | 'context_overflow';

  constructor(kind: EndpointError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Null if an answered call's count is unknown. A failed call counts for what it reported, if anything. */
export function totalTokens(calls: readonly ModelCall[]): number | null {
  if (calls.some((call) => call.error === null && call.tokens.total === null)) return null;
  return calls.reduce((total, call) => total + (call.tokens.total ?? 0), 0);
}
