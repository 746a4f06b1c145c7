/** The body of a request, and its fallbacks for when an endpoint refuses one of its parameters. */
import type { Message } from './call';
import type { Endpoint } from './endpoint';
import { PROFILES, type Profile, type ReplyFormat } from './profiles';

export interface Question {
  readonly role: string;
  readonly messages: readonly Message[];
  /** A data URL, which goes ahead of the last message's text. */
  readonly image?: string | null;
  /** The JSON Schema of the reply. */
  readonly schema: Record<string, unknown>;
}

/** The parameters that servers disagree about. */
export interface Dialect {
  readonly maxTokensField: Profile['maxTokensField'];
  readonly maxTokens: number;
  readonly sendsTemperature: boolean;
  readonly replyFormat: ReplyFormat;
}

const FEWEST_MAX_TOKENS = 256;

export function dialectOf({ profile, maxTokens, replyFormat }: Endpoint): Dialect {
  return {
    maxTokensField: PROFILES[profile].maxTokensField,
    maxTokens,
    sendsTemperature: true,
    replyFormat,
  };
}

/** The body without its messages. */
export function parametersOf(
  endpoint: Endpoint,
  dialect: Dialect,
  { role, schema }: Question,
): Record<string, unknown> {
  const { model, temperature, reasoningEffort: effort, provider } = endpoint;
  const format = {
    json_schema: { type: 'json_schema', json_schema: { name: role, strict: true, schema } },
    json_object: { type: 'json_object' },
    text: null,
  }[dialect.replyFormat];
  const common = {
    model,
    ...(dialect.sendsTemperature && { temperature }),
    [dialect.maxTokensField]: dialect.maxTokens,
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

/** The fallback for a parameter that was `sent` and that the complaint names. Each goes one way, so retries end. */
export function fallbackFor(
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
  const isRenamed = sent.maxTokensField !== PROFILES[profile].maxTokensField;
  if (
    !isRenamed &&
    complaint.includes(sent.maxTokensField) &&
    /unsupported|not supported|unknown|unrecogni|not permitted/i.test(complaint)
  )
    return {
      maxTokensField: sent.maxTokensField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens',
    };
  if (sent.maxTokens > FEWEST_MAX_TOKENS && blamesMaxTokens(complaint))
    return { maxTokens: Math.max(FEWEST_MAX_TOKENS, Math.floor(sent.maxTokens / 2)) };
  return undefined;
}

export function blamesMaxTokens(complaint: string): boolean {
  return /max_(completion_)?tokens|in the (completion|output)|output tokens/.test(complaint);
}
