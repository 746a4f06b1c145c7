import type { z } from 'zod';
import { PROFILES, type Endpoint } from '../model/endpoint';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The outermost brace-balanced stretches of a text, leaving out any within a reasoning block. */
function objectsIn(text: string): string[] {
  let found: string[] = [];
  let depth = 0;
  let start = 0;
  const token = /<\/?think>|[{}"]/g;
  const string = /"(?:[^"\\\n]|\\.)*"/y;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === '<think>') {
      const end = text.indexOf('</think>', match.index);
      if (end < 0) break;
      token.lastIndex = end + '</think>'.length;
    } else if (match[0] === '</think>') {
      // Some chat templates open the block themselves, so all before its end was reasoning.
      [found, depth] = [[], 0];
    } else if (match[0] === '"') {
      string.lastIndex = match.index;
      if (depth > 0 && string.test(text)) token.lastIndex = string.lastIndex;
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
  return [text, ...objectsIn(text).reverse()]
    .map((candidate) => schema.safeParse(parseJson(candidate)).data)
    .find((value) => value !== undefined);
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
