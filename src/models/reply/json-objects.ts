/** Finds the JSON objects in a model's text, in one pass. Only a raw line break or tab in a string is repaired. */
import { isLargerThan } from '../../base/json-size';

export interface FoundObject {
  readonly value: Readonly<Record<string, unknown>>;
  readonly start: number;
  readonly end: number;
}

/** The longest answer that a probe asks for is a list of classes. */
const LARGEST_ANSWER = { values: 10_000 } as const;

/** A brace in prose opens nothing. */
const OPENING = /\{\s*(?:\}|"[^"\\\n]{0,100}"\s*:)/g;

const OUTSIDE_STRINGS = /[\s\d+\-.:,[\]eE]+|true|false|null|[{}"]/y;

/** Undefined unless the whole text is one object. */
export function parseObject(text: string): FoundObject['value'] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    const isObject = value instanceof Object && !Array.isArray(value);
    return isObject && !isLargerThan(value, LARGEST_ANSWER)
      ? (value as FoundObject['value'])
      : undefined;
  } catch {
    return undefined;
  }
}

/** The place after the closing quote, or the text's end. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return Math.min(at + 1, text.length);
}

function escapeBreaks(string: string): string {
  return string.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1));
}

/** Without `json`, the object never closed, and `end` is where the search goes on. */
function scanObject(text: string, start: number): { json?: string; end: number } {
  let [json, depth, at, lastString] = ['', 0, start, start];
  do {
    OUTSIDE_STRINGS.lastIndex = at;
    const [token] = OUTSIDE_STRINGS.exec(text) ?? [];
    // A string that lacks its closing quote runs on into the next object.
    if (token === undefined) return { end: lastString + 1 };
    if (token === '"') {
      [lastString, at] = [at, stringEnd(text, at)];
      json += escapeBreaks(text.slice(lastString, at));
    } else {
      depth += Number(token === '{') - Number(token === '}');
      json += token;
      at += token.length;
    }
  } while (depth > 0);
  return { json, end: at };
}

/** The outermost ones, in order. */
export function objectsIn(text: string): FoundObject[] {
  const found: FoundObject[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { json, end } = scanObject(text, match.index);
    const value = json === undefined ? undefined : parseObject(json);
    if (value) found.push({ value, start: match.index, end });
    opening.lastIndex = end;
  }
  return found;
}
