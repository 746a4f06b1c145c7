/** Reads a chat completion as unknown data. A status of 200 does not mean that there is an answer. */
import { z } from 'zod';
import { isLargerThan } from '../base/json-size';
import type { Answer, ModelCall } from './call';
import { DEEPEST_BODY, failureOf, UNREADABLE, type Failure } from './failure';
import { afterReasoningBlock, reasoningIn } from './reasoning';
import { passBackIn, readToolCalls } from './tool-calls';

/** Null where it is missing or unfit. The default spares the fault that `catch` would make of each missing field. */
function orNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return schema.nullable().default(null).catch(null);
}

const count = orNull(z.int().min(0).max(1e12));
const text = orNull(z.string());
const parts = z
  .array(z.object({ text }).catch({ text: null }))
  .transform((list) => list.map((part) => part.text ?? '').join(''));

const errorSchema = z
  .union([
    z.looseObject({ message: text, code: z.unknown().optional() }),
    z.string().transform((message) => ({ message, code: null })),
  ])
  .nullish();

const usageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: orNull(z.object({ cached_tokens: count })),
  // DeepSeek's name for the same.
  prompt_cache_hit_tokens: count,
  cost: orNull(z.number().min(0).max(1e6)),
  completion_tokens_details: orNull(z.object({ reasoning_tokens: count })),
});

const choiceSchema = z.object({
  error: errorSchema,
  finish_reason: text,
  message: z
    .looseObject({
      content: z.union([z.string(), parts, text]).optional(),
      refusal: text,
      reasoning: text,
      reasoning_content: text,
      tool_calls: z.unknown().optional(),
    })
    .nullish(),
});

const responseSchema = z.object({
  error: errorSchema,
  choices: z
    .array(z.unknown())
    .transform((all) => all.slice(0, 1))
    .pipe(z.array(choiceSchema))
    .nullish(),
  usage: z.unknown().optional(),
  provider: text,
  system_fingerprint: text,
});

export type Completion = Pick<
  ModelCall,
  keyof Answer | 'tokens' | 'rawUsage' | 'cost' | 'cachedPromptCost' | 'servedBy'
> & {
  readonly failure: Failure | null;
};

export const NO_ANSWER: Omit<Completion, 'failure'> = {
  reply: null,
  reasoning: null,
  finishReason: null,
  tokens: { prompt: null, reply: null, reasoning: null, total: null },
  rawUsage: null,
  cost: null,
  servedBy: null,
};

function tokensOf(usage: z.infer<typeof usageSchema> | undefined): Completion['tokens'] {
  if (!usage) return NO_ANSWER.tokens;
  const { prompt_tokens: prompt, completion_tokens: reply } = usage;
  const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens;
  return {
    prompt,
    reply,
    reasoning: usage.completion_tokens_details?.reasoning_tokens ?? null,
    total: usage.total_tokens ?? (prompt === null || reply === null ? null : prompt + reply),
    ...(cached !== null && cached <= (prompt ?? 0) && { cachedPrompt: cached }),
  };
}

/** Why a completion holds nothing for the agent to read. That is never the agent's own failure. */
function emptiness(finishReason: string | null): Failure {
  if (finishReason === 'length')
    return {
      kind: 'truncated',
      message:
        'The model spent all its max tokens before it answered. Resume with a higher --max-tokens.',
    };
  return finishReason === 'content_filter'
    ? { kind: 'rejected', message: "The endpoint's content filter held the reply back." }
    : { kind: 'transient', message: 'The endpoint sent a completion with no content.' };
}

/** Tool calls are read only if the request offered tools. */
export function readResponse(body: unknown, hasTools = false): Completion {
  if (isLargerThan(body, DEEPEST_BODY)) return { ...NO_ANSWER, failure: UNREADABLE };
  const response = responseSchema.safeParse(body).data;
  const choice = response?.choices?.[0];
  const error = response?.error ?? choice?.error;
  const { content, refusal, reasoning, reasoning_content } = choice?.message ?? {};
  const reply = [content, refusal].find(Boolean) ?? content ?? null;
  const thoughts = reasoning ?? reasoning_content ?? reasoningIn(reply) ?? null;
  const usage = usageSchema.safeParse(response?.usage).data;
  const tokens = tokensOf(usage);
  const answer = afterReasoningBlock(reply);
  const toolCalls = hasTools ? readToolCalls(choice?.message?.tool_calls) : [];
  const isCrowdedOut =
    choice?.finish_reason === 'length' && !!(thoughts ?? tokens.reasoning) && !answer.includes('}');

  let failure: Failure | null = null;
  if (error) {
    const code = z.union([z.string(), z.number()]).safeParse(error.code).data;
    const status = /^\d{3}$/.test(String(code)) ? Number(code) : undefined;
    failure = failureOf(
      status,
      `The endpoint reported an error: ${error.message ?? JSON.stringify(error)}`,
      error,
    );
  } else if (!choice?.message || choice.finish_reason === 'error') {
    const start = JSON.stringify(body ?? null).slice(0, 200);
    failure = {
      kind: 'transient',
      message: `The endpoint's answer is not a chat completion: ${start}`,
    };
  } else if (
    choice.finish_reason === 'content_filter' ||
    (!answer && toolCalls.length === 0) ||
    isCrowdedOut
  ) {
    failure = emptiness(choice.finish_reason);
  }
  return {
    reply,
    reasoning: thoughts,
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(hasTools && passBackIn(choice?.message ?? {})),
    finishReason: choice?.finish_reason ?? null,
    tokens,
    rawUsage: response?.usage ?? null,
    cost: usage?.cost ?? null,
    servedBy: response?.provider ?? response?.system_fingerprint ?? null,
    failure,
  };
}
