/** The body of a request, and how it gives way when an endpoint refuses one of its parameters. */
import type { Message, ProbeName } from './call';
import { PROFILES, type Endpoint, type Profile, type ReplyFormat } from './endpoint';

export interface Question {
  readonly probe: ProbeName;
  readonly messages: readonly Message[];
  /** A data URL, which goes ahead of the last message's text. */
  readonly image?: string | null;
  /** The JSON Schema of the reply. */
  readonly schema: Record<string, unknown>;
}

/** The parameters that servers disagree about. */
export interface Dialect {
  readonly allowanceField: Profile['allowanceField'];
  readonly allowance: number;
  readonly sendsTemperature: boolean;
  readonly replyFormat: ReplyFormat;
}

const SMALLEST_ALLOWANCE = 256;

export function dialectOf({ profile, maxTokens, replyFormat }: Endpoint): Dialect {
  return {
    allowanceField: PROFILES[profile].allowanceField,
    allowance: maxTokens,
    sendsTemperature: true,
    replyFormat,
  };
}

/** The body without its messages. */
export function parametersOf(
  endpoint: Endpoint,
  dialect: Dialect,
  { probe, schema }: Question,
): Record<string, unknown> {
  const { model, temperature, reasoningEffort: effort, provider } = endpoint;
  const format = {
    json_schema: { type: 'json_schema', json_schema: { name: probe, strict: true, schema } },
    json_object: { type: 'json_object' },
    text: null,
  }[dialect.replyFormat];
  const common = {
    model,
    ...(dialect.sendsTemperature && { temperature }),
    [dialect.allowanceField]: dialect.allowance,
    ...(format && { response_format: format }),
  };
  if (endpoint.profile !== 'openrouter')
    return { ...common, ...(effort && { reasoning_effort: effort }) };
  return {
    ...common,
    ...(effort && { reasoning: { effort } }),
    ...(provider && { provider: { order: provider, allow_fallbacks: false } }),
    // Otherwise a prompt that is too long for a small model is shortened without a word.
    plugins: [{ id: 'context-compression', enabled: false }],
  };
}

export function messagesOf({ messages, image }: Question): unknown[] {
  return messages.map(({ role, content }, index) =>
    image && index === messages.length - 1
      ? {
          role,
          content: [
            { type: 'image_url', image_url: { url: image } },
            { type: 'text', text: content },
          ],
        }
      : { role, content },
  );
}

/** What to send otherwise, if the complaint names a parameter that was `sent` and can give way. None is ever taken back. */
export function concede(
  { profile }: Endpoint,
  sent: Dialect,
  complaint: string,
): Partial<Dialect> | undefined {
  if (sent.sendsTemperature && /temperature/i.test(complaint)) return { sendsTemperature: false };
  if (
    sent.replyFormat !== 'text' &&
    /response.format|json.schema|json.object|structured.output|output.format|grammar/i.test(
      complaint,
    )
  )
    return { replyFormat: sent.replyFormat === 'json_schema' ? 'json_object' : 'text' };
  const isRenamed = sent.allowanceField !== PROFILES[profile].allowanceField;
  if (
    !isRenamed &&
    complaint.includes(sent.allowanceField) &&
    /unsupported|not supported|unknown|unrecogni|not permitted/i.test(complaint)
  )
    return {
      allowanceField: sent.allowanceField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens',
    };
  if (sent.allowance > SMALLEST_ALLOWANCE && blamesAllowance(complaint))
    return { allowance: Math.max(SMALLEST_ALLOWANCE, Math.floor(sent.allowance / 2)) };
  return undefined;
}

export function blamesAllowance(complaint: string): boolean {
  return /max_(completion_)?tokens|in the (completion|output)|output tokens/.test(complaint);
}
