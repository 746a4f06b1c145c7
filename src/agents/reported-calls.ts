/** The model calls that an outside agent or a user's probe reports. OpenAI's messages and usage can be sent as they are. */
import { z } from 'zod';
import { isLargerThan } from '../base/json-size';
import type { ModelCall } from '../models/call';
import { PROBE_NAMES } from './probe-names';

export const tokenCount = z.int().min(0).max(1e12);
const count = tokenCount.nullable().default(null);
const text = z.string().nullable().default(null);

/** A picture that is only linked to is not kept, since a replay must fetch nothing. */
const INLINE_IMAGE = /^data:image\/(png|jpeg|webp);base64,/;

const partSchema = z.object({
  text: z.string().optional(),
  image_url: z.object({ url: z.string() }).optional(),
});

const messageSchema = z.object({
  role: z.string(),
  content: z.preprocess(
    (content) => (typeof content === 'string' ? [{ text: content }] : (content ?? [])),
    z.array(partSchema),
  ),
});

const tokensSchema = z
  .object({
    prompt: count,
    reply: count,
    reasoning: count,
    total: count,
    prompt_tokens: count,
    completion_tokens: count,
    total_tokens: count,
    completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
  })
  .transform((sent): ModelCall['tokens'] => {
    const prompt = sent.prompt ?? sent.prompt_tokens;
    const reply = sent.reply ?? sent.completion_tokens;
    return {
      prompt,
      reply,
      reasoning: sent.reasoning ?? sent.completion_tokens_details?.reasoning_tokens ?? null,
      total:
        sent.total ??
        sent.total_tokens ??
        (prompt === null || reply === null ? null : prompt + reply),
    };
  });

const fieldsSchema = z.object({
  probe: z.enum(PROBE_NAMES).default('planning'),
  messages: z.array(messageSchema).optional(),
  prompt: text,
  reply: text,
  reasoning: text,
  tokens: z
    .preprocess(
      (tokens) => (typeof tokens === 'number' ? { total: tokens } : (tokens ?? {})),
      tokensSchema,
    )
    .prefault({}),
  latencyMs: z.number().min(0).max(1e9).transform(Math.round).nullable().default(null),
});

/** A chat of a thousand messages has about 4,000 values. */
const LARGEST_CALL = { values: 50_000 } as const;

export const callSchema = z
  .unknown()
  .refine((call) => !isLargerThan(call, LARGEST_CALL), 'A call may hold 50,000 values, and no more')
  .pipe(fieldsSchema);

export function toCalls(sent: readonly z.output<typeof callSchema>[]): ModelCall[] {
  return sent.map(({ messages, prompt, ...call }, index) => ({
    ...call,
    attempt: sent.slice(0, index + 1).filter(({ probe }) => probe === call.probe).length,
    messages:
      messages?.map(({ role, content }) => ({
        role,
        content: content.flatMap((part) => part.text ?? []).join('\n\n'),
      })) ?? (prompt === null ? [] : [{ role: 'user', content: prompt }]),
    image:
      messages
        ?.flatMap(({ content }) => content.flatMap((part) => part.image_url?.url ?? []))
        .findLast((url) => INLINE_IMAGE.test(url)) ?? null,
    parameters: {},
    finishReason: null,
    rawUsage: null,
    cost: null,
    servedBy: null,
    cached: false,
    error: null,
  }));
}
