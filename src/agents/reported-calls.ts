/** The model calls that an outside agent or a user's probe reports. OpenAI's messages, and most providers' usage, can be sent as they are. */
import { z } from 'zod';
import { clipped } from '../base/errors';
import { isLargerThan } from '../base/json-size';
import type { ModelCall } from '../models/call';
import { readTokens } from '../models/reply/usage';
import { PROBE_NAMES } from './probe-names';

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

const fieldsSchema = z.object({
  probe: z.enum(PROBE_NAMES).default('planning'),
  messages: z.array(messageSchema).optional(),
  prompt: text,
  reply: text,
  reasoning: text,
  tokens: z.unknown().optional(),
  latencyMs: z.number().min(0).max(1e9).transform(Math.round).nullable().default(null),
});

/** A chat of a thousand messages has about 4,000 values. */
const LARGEST_CALL = { values: 50_000, depth: 100 } as const;

export const callSchema = z
  .unknown()
  .refine(
    (call) => !isLargerThan(call, LARGEST_CALL),
    'A call may hold 50,000 values, nested 100 deep',
  )
  .pipe(fieldsSchema);

type SentCall = z.output<typeof callSchema>;

function tokensIn(usage: unknown): ModelCall['tokens'] {
  return readTokens(typeof usage === 'number' ? { total: usage } : usage);
}

export const UNREADABLE_USAGE =
  'A usage cannot be read, so its tokens are unknown. Send a count, or {"prompt_tokens": N, "completion_tokens": N}.';

/** The call's usage as text, if it has one that cannot be read. */
export function unreadableUsage({ tokens }: SentCall): string | null {
  const isGiven =
    tokens instanceof Object ? Object.values(tokens).some((each) => each !== null) : tokens != null;
  const { prompt, reply, total } = tokensIn(tokens);
  return isGiven && (prompt ?? reply ?? total) === null
    ? clipped(JSON.stringify(tokens), 200)
    : null;
}

export function toCalls(sent: readonly SentCall[]): ModelCall[] {
  return sent.map(({ messages, prompt, tokens, ...call }, index) => ({
    ...call,
    tokens: tokensIn(tokens),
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
