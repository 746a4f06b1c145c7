/** Estimates of a call's tokens, in `o200k_base`. */
import type { Answer, Message } from './call';
import type { Question } from './request';
import { formatToolCall } from './tool-calls';

/** A rough guess, since each model counts a picture in its own way. */
const PICTURE_TOKENS = 800;

/** What the chat format adds to each message, tool call and request. */
const FRAMING = { message: 4, toolCall: 8, request: 3 } as const;

export interface TokenCount {
  readonly prompt: number;
  readonly reply: number;
}

export type TokenCounter = (call: { question: Question; answer: Answer }) => TokenCount;

/** The tokenizer is large, and so is loaded on demand. */
export async function tokenCounter(): Promise<TokenCounter> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  // A conversation sends each message again at every step.
  const known = new Map<string, number>();
  const count = (text: string): number => {
    const tokens = known.get(text) ?? countTokens(text, { disallowedSpecial: new Set() });
    known.set(text, tokens);
    return tokens;
  };
  const countMessage = ({ content, toolCalls = [] }: Omit<Message, 'role'>): number =>
    count(content) +
    count(toolCalls.map(formatToolCall).join()) +
    toolCalls.length * FRAMING.toolCall;
  return ({ question: { messages, image, tools }, answer }) => ({
    prompt: messages.reduce(
      (total, message) => total + countMessage(message) + FRAMING.message,
      FRAMING.request + (image ? PICTURE_TOKENS : 0) + (tools ? count(JSON.stringify(tools)) : 0),
    ),
    reply: countMessage({ content: answer.reply ?? '', toolCalls: answer.toolCalls }),
  });
}
