import type { z } from 'zod';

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
