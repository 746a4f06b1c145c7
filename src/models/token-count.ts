/** Estimates of a call's tokens, in `o200k_base`. */
import type { Answer } from './call';
import type { Question } from './request';

/** A rough guess, since each model counts a picture in its own way. */
const PICTURE_TOKENS = 800;

/** What the chat format adds to each message, and to the request. */
const FRAMING = { message: 4, request: 3 } as const;

export interface TokenCount {
  readonly prompt: number;
  readonly reply: number;
}

export type TokenCounter = (call: { question: Question; answer: Answer }) => TokenCount;

/** The tokenizer is large, and so is loaded on demand. */
export async function tokenCounter(): Promise<TokenCounter> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  return ({ question: { messages, image }, answer }) => ({
    prompt: messages.reduce(
      (total, { content }) => total + count(content) + FRAMING.message,
      FRAMING.request + (image ? PICTURE_TOKENS : 0),
    ),
    reply: count(answer.reply ?? ''),
  });
}
