/** The body of a request, and its fallbacks for when an endpoint refuses one of its parameters. */
import type { Answer, Message } from './call';
import type { Endpoint } from './endpoint';
import { PROFILES, type Profile, type ReplyFormat } from './profiles';
import type { Tool } from './tool-calls';

export interface Question {
  readonly role: string;
  readonly messages: readonly Message[];
  /** A data URL, which goes ahead of the last message's text. */
  readonly image?: string | null;
  /** The JSON Schema of the reply. Without one, the reply is free text. */
  readonly schema?: Record<string, unknown>;
  readonly tools?: readonly Tool[] | undefined;
  /** Whether an answer holds all that was asked for. */
  readonly canRead?: (answer: Answer) => boolean;
}

/** The parameters that servers disagree about. */
export interface Dialect {
  readonly maxTokensField: Profile['maxTokensField'];
  readonly maxTokens: number;
  readonly sendsTemperature: boolean;
  readonly replyFormat: ReplyFormat;
}

const FEWEST_MAX_TOKENS = 256;

const BLAMES_FORMAT =
  /response.format|schema|json.object|structured.output|output.format|grammar|too many states|maxItems|maxLength/i;

export function dialectOf({ profile, maxTokens, replyFormat }: Endpoint): Dialect {
  return {
    maxTokensField: PROFILES[profile].maxTokensField,
    maxTokens,
    sendsTemperature: true,
    replyFormat,
  };
}

function routerFieldsOf({ reasoningEffort: effort, provider, extraBody }: Endpoint): object {
  // These two hold many options, so the extra body adds to ours.
  const merged = (field: string, own: object): object => ({
    ...own,
    ...(extraBody?.[field] as object | undefined),
  });
  return {
    ...(effort && { reasoning: merged('reasoning', { effort }) }),
    ...(provider && { provider: merged('provider', { order: provider, allow_fallbacks: false }) }),
    // Otherwise a prompt that is too long for a small model is shortened without a word.
    plugins: extraBody?.plugins ?? [{ id: 'context-compression', enabled: false }],
  };
}

export function toolsOnTheWire(tools: readonly Tool[]): object[] {
  return tools.map((tool) => ({ type: 'function', function: tool }));
}

/** The body without its messages. */
export function parametersOf(
  endpoint: Endpoint,
  dialect: Dialect,
  { role, schema, tools }: Question,
): Record<string, unknown> {
  const { model, temperature, topP, reasoningEffort: effort, extraBody } = endpoint;
  const format = {
    json_schema: { type: 'json_schema', json_schema: { name: role, strict: true, schema } },
    json_object: { type: 'json_object' },
    text: null,
  }[schema ? dialect.replyFormat : 'text'];
  const common = {
    model,
    ...(dialect.sendsTemperature && { temperature }),
    ...(topP !== undefined && { top_p: topP }),
    [dialect.maxTokensField]: dialect.maxTokens,
    ...(format && { response_format: format }),
    ...(tools && { tools: toolsOnTheWire(tools) }),
  };
  return endpoint.profile === 'openrouter'
    ? { ...common, ...extraBody, ...routerFieldsOf(endpoint) }
    : { ...common, ...(effort && { reasoning_effort: effort }), ...extraBody };
}

function onTheWire({ role, content, toolCalls, toolCallId, passBack }: Message): object {
  return {
    role,
    content: toolCalls && content === '' ? null : content,
    tool_calls: toolCalls?.map(({ id, passBack: own, ...call }) => ({
      id,
      type: 'function',
      function: call,
      ...own,
    })),
    tool_call_id: toolCallId,
    ...passBack,
  };
}

export function messagesOf({ messages, image }: Question): unknown[] {
  return messages.map((message, index) =>
    image && index === messages.length - 1
      ? {
          role: message.role,
          content: [
            { type: 'image_url', image_url: { url: image } },
            { type: 'text', text: message.content },
          ],
        }
      : onTheWire(message),
  );
}

/** The fallback for a parameter that was `sent` and that the complaint names. Each goes one way, so retries end. */
export function fallbackFor(
  { profile }: Endpoint,
  sent: Dialect,
  complaint: string,
): Partial<Dialect> | undefined {
  if (sent.sendsTemperature && /temperature/i.test(complaint)) return { sendsTemperature: false };
  if (sent.replyFormat !== 'text' && BLAMES_FORMAT.test(complaint))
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
  return /max_(completion_|new_|output_)?tokens|maxOutputTokens|(in|for) the (completion|output)|output tokens/.test(
    complaint,
  );
}

/** Under whichever name they were sent. */
export function maxTokensIn(parameters: Readonly<Record<string, unknown>>): number {
  return Number(parameters.max_tokens ?? parameters.max_completion_tokens);
}
