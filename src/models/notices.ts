/** What a run's reader must know of an answer, since it could change a result. */
import { clipped } from '../base/errors';
import type { ModelCall } from './call';
import type { Endpoint } from './endpoint';
import { parseObject } from './reply/json-objects';
import { splitReasoning } from './reply/reasoning';
import { isStoppedEarly } from './reply/response';
import { maxTokensIn, type Question } from './request';
import { formatToolCall } from './tool-calls';

/** No tokenizer fits this many characters of our prompts into one token. */
const CHARACTERS_IN_A_CUT_PROMPT = 8;

const CALL_AS_TEXT = /<tool_call>|"(arguments|parameters)" ?:/;

export const IGNORES_SCHEMA = 'ignores the JSON schema, so its replies are not held to it.';

const LONGEST_EXAMPLE = 300;

export interface Notice {
  readonly text: string;
  readonly example: string | undefined;
}

function fitsSchema(reply: string | null, { required }: Record<string, unknown>): boolean {
  const value = parseObject(splitReasoning(reply).answer) ?? {};
  return !Array.isArray(required) || required.every((key: string) => key in value);
}

/** From the call as it is stored, so that an answer from the cache gives them too. */
export function noticesOf(
  endpoint: Endpoint,
  { role, schema, tools, canRead }: Question,
  call: ModelCall,
): Notice[] {
  const { parameters, messages, reply, toolCalls, tokens, finishReason, rawUsage } = call;
  const { model, maxTokens, extraBody = {} } = endpoint;
  // What the extra body sets is the user's choice, and no fallback.
  const replyFormat = schema && !('response_format' in extraBody) ? endpoint.replyFormat : 'text';
  const format = (parameters.response_format as { type?: string } | undefined)?.type ?? 'text';
  const sent = maxTokensIn(parameters);
  const isEarly = isStoppedEarly(call, sent);
  const length = messages.reduce((total, { content }) => total + content.length, 0);
  const notices: [isDue: boolean, text: string, example?: string][] = [
    [
      canRead?.(call) === false,
      `sent ${role} replies that could not be read, which count against the agent.`,
      toolCalls?.map(formatToolCall).join(' ') ?? splitReasoning(reply).answer,
    ],
    [
      !!schema &&
        format === 'json_schema' &&
        finishReason !== 'length' &&
        !fitsSchema(reply, schema),
      IGNORES_SCHEMA,
    ],
    [
      rawUsage !== null && tokens.total === null,
      'reported usage that cannot be read or cannot be true, so those tokens are unknown.',
      rawUsage === null ? '' : JSON.stringify(rawUsage),
    ],
    [!('temperature' in parameters), 'refused the temperature, so it ran at its own default.'],
    [
      replyFormat === 'json_schema' && format !== replyFormat,
      'refused the JSON schema, so its replies were not held to it.',
    ],
    [
      replyFormat !== 'text' && format === 'text',
      'refused JSON mode, so only the prompt asked for JSON.',
    ],
    [sent < maxTokens, 'had no room for its max tokens, so fewer were asked for.'],
    [sent > maxTokens, 'spent all its max tokens on reasoning, and was asked again with more.'],
    [
      isEarly,
      'was cut off well within its max tokens in some replies, which count against the agent if they cannot be read. Check the context of its server.',
    ],
    [
      finishReason === 'length' && !isEarly,
      'was cut off at its max tokens in some replies, which count against the agent if they cannot be read.',
    ],
    [
      !!tools && !toolCalls && CALL_AS_TEXT.test(reply ?? ''),
      'wrote tool calls as text, which the server did not parse. Check its tool parser and chat template.',
    ],
    [
      !!tokens.prompt && tokens.prompt * CHARACTERS_IN_A_CUT_PROMPT < length,
      'counted far fewer tokens than its prompts hold. The server may be cutting them to fit its context.',
    ],
  ];
  return notices
    .filter(([isDue]) => isDue)
    .map(([, text, example]) => ({
      text: `${model} ${text}`,
      example: example && clipped(example, LONGEST_EXAMPLE).replace(/\s+/g, ' '),
    }));
}
