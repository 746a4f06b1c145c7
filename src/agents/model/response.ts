/** Reads a chat completion as unknown data. A status of 200 does not mean that there is an answer. */
import { z } from 'zod';
import type { ModelCall } from './call';
import { failureOf, type Failure } from './failure';

const count = z.int().min(0).nullable().catch(null);
const text = z.string().nullable().catch(null);
const parts = z
  .array(z.object({ text }))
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
  completion_tokens_details: z.object({ reasoning_tokens: count }).nullable().catch(null),
});

const choiceSchema = z.object({
  error: errorSchema,
  finish_reason: text,
  message: z
    .object({
      content: z.union([parts, text]).optional(),
      reasoning: text,
      reasoning_content: text,
    })
    .nullish(),
});

const responseSchema = z.object({
  error: errorSchema,
  choices: z.array(choiceSchema).nullish(),
  usage: z.unknown().optional(),
});

export type Reading = Pick<
  ModelCall,
  'reply' | 'reasoning' | 'finishReason' | 'tokens' | 'rawUsage'
> & {
  readonly failure: Failure | null;
};

export const NO_ANSWER: Omit<Reading, 'failure'> = {
  reply: null,
  reasoning: null,
  finishReason: null,
  tokens: { prompt: null, reply: null, reasoning: null, total: null },
  rawUsage: null,
};

function tokensOf(rawUsage: unknown): Reading['tokens'] {
  const usage = usageSchema.safeParse(rawUsage).data;
  if (!usage) return NO_ANSWER.tokens;
  const { prompt_tokens: prompt, completion_tokens: reply } = usage;
  return {
    prompt,
    reply,
    reasoning: usage.completion_tokens_details?.reasoning_tokens ?? null,
    total: usage.total_tokens ?? (prompt === null || reply === null ? null : prompt + reply),
  };
}

export function readResponse(body: unknown): Reading {
  const response = responseSchema.safeParse(body).data;
  const choice = response?.choices?.[0];
  const error = response?.error ?? choice?.error;

  let failure: Failure | null = null;
  if (error) {
    const status = typeof error.code === 'number' ? error.code : undefined;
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
  }
  return {
    reply: choice?.message?.content ?? null,
    reasoning: choice?.message?.reasoning ?? choice?.message?.reasoning_content ?? null,
    finishReason: choice?.finish_reason ?? null,
    tokens: tokensOf(response?.usage),
    rawUsage: response?.usage ?? null,
    failure,
  };
}
