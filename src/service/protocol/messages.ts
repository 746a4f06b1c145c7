/** Reads the lines of the agent protocol. */
import { z } from 'zod';
import type { Decision } from '../../agents/agent';
import { PROBE_NAMES, totalTokens, type ModelCall } from '../../agents/model/call';
import { readCommand } from '../../sim/actions/command';
import { formatPath, messageOf } from '../../sim/faults';
import type { Spending } from '../execution/session';

export type ErrorCode =
  | 'invalid_json'
  | 'unknown_op'
  | 'invalid_request'
  | 'unknown_task'
  | 'invalid_task'
  | 'unknown_episode'
  | 'episode_done'
  | 'storage';

/** A message that uses no step. */
export class ProtocolError extends Error {
  override readonly name = 'ProtocolError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export type Request = Readonly<Record<string, unknown>> & { readonly op: 'reset' | 'step' };

export function readRequest(line: string): Request {
  let value: unknown;
  try {
    value = JSON.parse(line.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new ProtocolError('invalid_json', `This is not valid JSON: ${messageOf(error)}`);
  }
  const request = z.looseObject({ op: z.enum(['reset', 'step']) }).safeParse(value).data;
  if (!request)
    throw new ProtocolError(
      'unknown_op',
      'Expected a JSON object whose "op" is "reset" or "step".',
    );
  return request;
}

const count = z.int().min(0).nullable().default(null);
const text = z.string().nullable().default(null);

const callSchema = z.object({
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

function toCalls(sent: readonly z.output<typeof callSchema>[]): ModelCall[] {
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

/** Any `step` uses a step. So a note on it that cannot be read is left out, with a warning. */
export function readStep(request: Request): {
  decision: Decision;
  spending: Spending;
  warnings: string[];
} {
  const warnings: string[] = [];
  function optional<Value>(
    field: string,
    schema: z.ZodType<Value>,
    value = request[field],
  ): Value | null {
    const result = schema.nullish().safeParse(value);
    const [issue] = result.error?.issues ?? [];
    if (issue)
      warnings.push(
        `"${field}" was not stored. ${formatPath([field, ...issue.path])}: ${issue.message}`,
      );
    return result.data ?? null;
  }

  const sent = optional('calls', z.array(z.unknown())) ?? [];
  const calls = toCalls(
    sent.flatMap((call, index) => optional(`calls[${index}]`, callSchema, call) ?? []),
  );
  const isComplete = calls.length > 0 && calls.length === sent.length;
  const tokens =
    optional('tokens', z.int().min(0).max(1e12)) ?? (isComplete ? totalTokens(calls) : null);
  const decision = {
    ...readCommand(request.action, request.target),
    summary: optional('summary', z.string()),
    targetRoom: optional('targetRoom', z.string()),
  };
  return { decision, spending: { tokens, calls }, warnings };
}
