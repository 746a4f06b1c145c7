/** What a run's reader must know of an answer, since it could change a result. */
import type { ModelCall } from './call';
import type { Endpoint } from './endpoint';
import type { Question } from './request';

/** No tokenizer fits this many characters of our prompts into one token. */
const CHARACTERS_IN_A_CUT_PROMPT = 8;

const CALL_AS_TEXT = /<tool_call>|"(arguments|parameters)" ?:/;

/** From the call as it is stored, so that an answer from the cache gives them too. */
export function noticesOf(
  endpoint: Endpoint,
  { schema, tools }: Question,
  { parameters, messages, reply, toolCalls, tokens, finishReason }: ModelCall,
): string[] {
  const { model, maxTokens, extraBody = {} } = endpoint;
  // What the extra body sets is the user's choice, and no fallback.
  const replyFormat = schema && !('response_format' in extraBody) ? endpoint.replyFormat : 'text';
  const format = (parameters.response_format as { type?: string } | undefined)?.type ?? 'text';
  const sent = Number(parameters.max_tokens ?? parameters.max_completion_tokens);
  const length = messages.reduce((total, { content }) => total + content.length, 0);
  const notices: [isDue: boolean, text: string][] = [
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
      finishReason === 'length',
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
  return notices.filter(([isDue]) => isDue).map(([, text]) => `${model} ${text}`);
}
