import type { Reply } from './messages';

/** In characters on a pipe, and in bytes over HTTP. */
export const LONGEST_MESSAGE = 32 * 2 ** 20;

export const TOO_LONG = {
  error: { code: 'invalid_request', message: 'A message may hold 32 MB at most.' },
} as const satisfies Reply;

/**
 * A line that is too long is not kept, and is given as null. Node's own `readline` also breaks at U+2028,
 * which JSON allows within a string.
 */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of text) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      if (line !== null) line = line.length + piece.length > LONGEST_MESSAGE ? null : line + piece;
    }
  }
  yield line;
}
