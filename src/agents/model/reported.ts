/** Model calls that someone else's code made, and tells us of. */
import { z } from 'zod';
import { PROBE_NAMES, type ModelCall } from './call';

const count = z.int().min(0).nullable().default(null);
const text = z.string().nullable().default(null);

export const reportedCallSchema = z.object({
  probe: z.enum(PROBE_NAMES).default('planning'),
  messages: z
    .array(
      z.object({
        role: z.string(),
        content: z
          .string()
          .nullish()
          .transform((content) => content ?? ''),
      }),
    )
    .optional(),
  prompt: text,
  reply: text,
  reasoning: text,
  tokens: z
    .preprocess(
      (tokens) => (typeof tokens === 'number' ? { total: tokens } : (tokens ?? {})),
      z.object({ prompt: count, reply: count, reasoning: count, total: count }),
    )
    .prefault({}),
  latencyMs: z.number().min(0).max(1e9).transform(Math.round).nullable().default(null),
});

export function toCalls(sent: readonly z.output<typeof reportedCallSchema>[]): ModelCall[] {
  return sent.map(({ messages, prompt, tokens, ...call }, index) => ({
    ...call,
    attempt: sent.slice(0, index + 1).filter(({ probe }) => probe === call.probe).length,
    messages: messages ?? (prompt === null ? [] : [{ role: 'user', content: prompt }]),
    parameters: {},
    finishReason: null,
    tokens: {
      ...tokens,
      total:
        tokens.total ??
        (tokens.prompt === null || tokens.reply === null ? null : tokens.prompt + tokens.reply),
    },
    image: null,
    rawUsage: null,
    cost: null,
    servedBy: null,
    cached: false,
    error: null,
  }));
}
