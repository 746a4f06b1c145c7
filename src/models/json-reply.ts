import type { z } from 'zod';
import { isLargerThan } from '../base/json-size';
import type { Endpoint } from './endpoint';
import { PROFILES } from './profiles';

/** The longest answer that a probe asks for is a list of classes. */
const LARGEST_ANSWER = { values: 10_000 } as const;

function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isLargerThan(value, LARGEST_ANSWER) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** Where the string that opens at `start` stops: at its closing quote, or else at the end of its line. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== '\n')
    at += text[at] === '\\' && text[at + 1] !== '\n' ? 2 : 1;
  return at;
}

/** The outermost brace-balanced parts of a text, leaving out any within a reasoning block. */
function objectsIn(text: string): string[] {
  let found: string[] = [];
  let depth = 0;
  let start = 0;
  const token = /<\/?think>|[{}"]/g;
  // A string that never closes has only escaped quotes after it, and none of those is tried again.
  let unclosedUntil = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === '<think>') {
      const end = text.indexOf('</think>', match.index);
      if (end < 0) break;
      token.lastIndex = end + '</think>'.length;
    } else if (match[0] === '</think>') {
      // Some chat templates open the block themselves, so all before its end was reasoning.
      [found, depth] = [[], 0];
    } else if (match[0] === '"') {
      if (depth === 0 || match.index < unclosedUntil) continue;
      const end = stringEnd(text, match.index);
      if (text[end] === '"') token.lastIndex = end + 1;
      else unclosedUntil = end;
    } else if (match[0] === '{') {
      if (depth++ === 0) start = match.index;
    } else if (depth > 0 && --depth === 0) {
      found.push(text.slice(start, match.index + 1));
    }
  }
  return found;
}

/** The reply as JSON, or else the last fitting object in it. Nothing is ever repaired or guessed. */
export function readReply<Value>(text: string | null, schema: z.ZodType<Value>): Value | undefined {
  if (text === null) return undefined;
  for (const candidate of [text, ...objectsIn(text).reverse()]) {
    const value = schema.safeParse(parseJson(candidate)).data;
    if (value !== undefined) return value;
  }
  return undefined;
}

export function replySchema(properties: Record<string, unknown>): Record<string, unknown> {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** The length stops a small model that would repeat itself without end. Some hosted providers refuse one. */
export function textSchema({ profile }: Endpoint, maxLength: number): Record<string, unknown> {
  return PROFILES[profile].keyVariable ? { type: 'string' } : { type: 'string', maxLength };
}

/** How a stored reply was read: whole, from among other text, or not at all. */
export function readingOf(
  text: string,
  finishReason: string | null,
): 'whole' | 'extracted' | 'truncated' | 'unparseable' {
  if (parseJson(text) instanceof Object) return 'whole';
  if (objectsIn(text).some((candidate) => parseJson(candidate) !== undefined)) return 'extracted';
  return finishReason === 'length' ? 'truncated' : 'unparseable';
}
