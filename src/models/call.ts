import { without } from '../base/objects';
import type { Wait } from '../base/wait';
import type { PassBack, ToolCall } from './tool-calls';

export interface Message {
  /** `system`, `user`, `assistant` or `tool`. An outside agent may report any other. */
  readonly role: string;
  readonly content: string;
  readonly toolCalls?: readonly ToolCall[] | undefined;
  /** For a tool's result: the call that it answers. */
  readonly toolCallId?: string | undefined;
  readonly passBack?: PassBack | undefined;
}

/** As the endpoint reported them. Unknown is null, never zero. */
export interface TokenUsage {
  readonly prompt: number | null;
  readonly reply: number | null;
  /** A part of `reply`. */
  readonly reasoning: number | null;
  readonly total: number | null;
  /** The part of `prompt` that the provider read from its prompt cache, if it said. */
  readonly cachedPrompt?: number;
}

/** One request to a model and what came of it. It never holds a key. */
export interface ModelCall {
  /** The role that asked. */
  readonly probe: string;
  /** From 1, among this step's calls for this probe. */
  readonly attempt: number;
  readonly messages: readonly Message[];
  /** A data URL that was sent with the last message, or null. */
  readonly image: string | null;
  /** The rest of the request body, as sent. */
  readonly parameters: Readonly<Record<string, unknown>>;
  /** The raw text. Null if there was none. */
  readonly reply: string | null;
  readonly reasoning: string | null;
  readonly toolCalls?: readonly ToolCall[] | undefined;
  /** Kept only where the request offered tools. */
  readonly passBack?: PassBack | undefined;
  readonly finishReason: string | null;
  readonly tokens: TokenUsage;
  /** The response's `usage`, untouched, or null. */
  readonly rawUsage: unknown;
  /** In US dollars, as the endpoint reported it or else at the run's price. Null if unknown. */
  readonly cost: number | null;
  /** The part of `cost` that paid for cached prompt tokens, where their price is known. */
  readonly cachedPromptCost?: number;
  /** The provider that OpenRouter chose, or else the server's fingerprint. */
  readonly servedBy: string | null;
  /** It was answered from the response cache. Its tokens are the first answer's, and were not paid again. */
  readonly cached: boolean;
  /** Null if it was cached, or an outside agent did not say. */
  readonly latencyMs: number | null;
  /** Why the endpoint gave no answer, or null if it gave one. */
  readonly error: string | null;
}

/** What an agent reads of a call that was answered. */
export type Answer = Pick<
  ModelCall,
  'reply' | 'reasoning' | 'toolCalls' | 'passBack' | 'finishReason'
>;

export function textAnswer(reply: string | null): Answer {
  return { reply, reasoning: null, finishReason: 'stop' };
}

/** The current step's calls. */
export interface CallLog {
  /** Those stored already, oldest first. A resumed step reuses an answer rather than pay again. */
  stored(role: string): readonly ModelCall[];
  /** Settles once it is committed. */
  record(call: ModelCall, cacheKey?: string): Promise<void>;
  /** Throws if the run is to pause, so that no further call is paid for. */
  permit(): void;
  /** Keeps a warning that a reader of the run's results must see, with the first example that it is given. */
  notice(text: string, example?: string): void;
  /** Shows what the step is waiting for. Null when the wait is over. */
  wait(wait: Wait | null): void;
  /** Present if the run uses the response cache. Answers are shared only within one `scope`. */
  readonly cache?: { scope(): string; find(cacheKey: string): ModelCall | undefined };
}

/** The endpoint gave no answer. The episode ends in `error`, unless its own prompt was too long. */
export class EndpointError extends Error {
  override readonly name = 'EndpointError';
  /**
   * `fatal` would meet every other episode too: a bad key, an unknown model, no server, no credit.
   * `rejected` is this request's alone, and would meet it again.
   * `truncated` spent all its max tokens on reasoning.
   */
  readonly kind: 'transient' | 'rejected' | 'truncated' | 'fatal' | 'context_overflow';

  constructor(kind: EndpointError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Of the calls that were answered. Null if one's count is unknown. A failed attempt counts only as spending. */
export function totalTokens(calls: readonly ModelCall[]): number | null {
  const answered = calls.filter(({ error }) => error === null);
  if (answered.some(({ tokens }) => tokens.total === null)) return null;
  return answered.reduce((total, { tokens }) => total + (tokens.total ?? 0), 0);
}

/** For calls that belong to no stored step. They are gathered in `made`. */
export function looseCalls(): CallLog & { readonly made: ModelCall[] } {
  const made: ModelCall[] = [];
  const nothing = (): void => undefined;
  const key = Symbol();
  return {
    made,
    stored: () => [],
    record: (call) => Promise.resolve(void made.push(call)),
    permit: nothing,
    notice: nothing,
    wait(wait) {
      if (wait) waitsOutsideRuns.set(key, wait);
      else waitsOutsideRuns.delete(key);
    },
  };
}

const waitsOutsideRuns = new Map<symbol, Wait>();

/** What this process's calls outside any run are waiting for. */
export function looseWaits(): Wait[] {
  return [...waitsOutsideRuns.values()];
}

/** Without what only the provider that wrote it can read. */
export function withoutPassBack<Part extends Pick<Message, 'toolCalls' | 'passBack'>>(
  part: Part,
): Part {
  const toolCalls = part.toolCalls?.map((call) => without(call, ['passBack']));
  return { ...without(part, ['passBack']), ...(toolCalls && { toolCalls }) };
}
