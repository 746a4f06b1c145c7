/** Reads the usage that an endpoint or an outside agent reports. What is missing or cannot be true is unknown, never zero. */
import { z } from 'zod';
import type { TokenUsage } from '../call';
import { orNull } from './fields';

export const tokenCount = z.int().min(0).max(1e12);

const count = orNull(tokenCount);
const dollars = orNull(z.number().min(0).max(1e6));

/** Each count's names: the protocol's own, OpenAI's two APIs' and Anthropic's, Gemini's, Ollama's and the AI SDK's. */
const NAMES = {
  prompt: [
    ...['prompt', 'prompt_tokens', 'input_tokens', 'promptTokenCount', 'prompt_token_count'],
    ...['prompt_eval_count', 'promptTokens', 'inputTokens'],
  ],
  reply: [
    ...['reply', 'completion_tokens', 'output_tokens', 'candidatesTokenCount'],
    ...['candidates_token_count', 'eval_count', 'completionTokens', 'outputTokens'],
  ],
  reasoning: [
    ...['reasoning', 'completion_tokens_details.reasoning_tokens', 'reasoning_tokens'],
    ...['output_tokens_details.reasoning_tokens', 'thoughtsTokenCount', 'thoughts_token_count'],
  ],
  total: ['total', 'total_tokens', 'totalTokenCount', 'total_token_count', 'totalTokens'],
  cached: [
    ...['prompt_tokens_details.cached_tokens', 'input_tokens_details.cached_tokens'],
    ...['prompt_cache_hit_tokens', 'cache_read_input_tokens'],
  ],
} as const;

export const UNKNOWN_TOKENS: TokenUsage = {
  prompt: null,
  reply: null,
  reasoning: null,
  total: null,
};

function fieldOf(usage: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    value instanceof Object ? (value as Record<string, unknown>)[key] : undefined;
  return path.split('.').reduce(step, usage);
}

function countOf(usage: unknown, names: readonly string[]): number | null {
  const given = names.map((name) => fieldOf(usage, name)).filter((value) => value != null);
  // Gateways that translate between APIs leave the other API's fields at zero.
  return given.length === 0 ? null : count.parse(given.find(Boolean) ?? 0);
}

/** Anthropic's `input_tokens` leaves out what was read from its cache or written to it. */
function promptOf(usage: unknown): number | null {
  const prompt = countOf(usage, NAMES.prompt);
  if (prompt === null || countOf(usage, ['prompt_tokens'])) return prompt;
  const [read, written] = ['cache_read_input_tokens', 'cache_creation_input_tokens'];
  return prompt + (countOf(usage, [read]) ?? 0) + (countOf(usage, [written]) ?? 0);
}

/** With `isAnswered`, a prompt was read and a reply written, so neither can have had no tokens. */
export function readTokens(usage: unknown, isAnswered = false): TokenUsage {
  const possible = (tokens: number | null): number | null =>
    isAnswered && tokens === 0 ? null : tokens;
  const prompt = possible(promptOf(usage));
  const written = possible(countOf(usage, NAMES.reply));
  const thought = countOf(usage, NAMES.reasoning);
  const stated = possible(countOf(usage, NAMES.total));
  const cached = countOf(usage, NAMES.cached);
  const cachedPrompt = cached !== null && cached <= (prompt ?? 0) && { cachedPrompt: cached };

  if (prompt === null || written === null) {
    const total = stated !== null && stated > (prompt ?? written ?? -1) ? stated : null;
    const reply = written ?? (total === null || prompt === null ? null : total - prompt);
    return { prompt, reply, reasoning: thought, total, ...cachedPrompt };
  }
  // Gemini and xAI count reasoning in the total alone, and bill it as a part of the reply.
  const unlisted = (thought ?? 0) > written ? (thought ?? 0) : 0;
  const hidden = Math.max(0, (stated ?? 0) - prompt - written) || unlisted;
  return {
    prompt,
    reply: written + hidden,
    reasoning: hidden > 0 ? Math.max(thought ?? 0, hidden) : thought,
    total: prompt + written + hidden,
    ...cachedPrompt,
  };
}

/** In US dollars. With the user's own provider key, OpenRouter's `cost` is only its fee. */
export function readCost(usage: unknown): number | null {
  const cost = dollars.parse(fieldOf(usage, 'cost'));
  if (fieldOf(usage, 'is_byok') !== true) return cost;
  const upstream = dollars.parse(fieldOf(usage, 'cost_details.upstream_inference_cost'));
  return upstream === null ? null : upstream + (cost ?? 0);
}
