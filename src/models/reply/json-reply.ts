/** Reads the JSON object that answers a question, and never a draft of it. */
import type { z } from 'zod';
import type { Answer } from '../call';
import { objectsIn, parseObject, type FoundObject } from './json-objects';
import { splitReasoning } from './reasoning';

type Reply = Pick<Answer, 'reply' | 'finishReason'>;

const FENCE = /^```\w{0,20}\s*|```$/g;

export function unfenced(text: string): string {
  return text.replace(FENCE, '').trim();
}

/** Gateways that emulate a schema with a tool wrap the answer in one key, or in a call with its name. */
function unwrapped({ name, type, ...others }: FoundObject['value']): unknown {
  const isCall = typeof (name ?? type) === 'string' && Object.keys(others).length === 1;
  const inner = Object.values(isCall ? others : { name, type, ...others }).filter(
    (value) => value !== undefined,
  );
  if (inner.length !== 1) return undefined;
  return typeof inner[0] === 'string' ? parseObject(inner[0]) : inner[0];
}

/** With words before and after it on its line, an object is spoken of and not given. */
function isMidSentence(text: string, { start, end }: FoundObject): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 40)];
  return !/(^|\n|```\w*)[ \t`]*$/.test(before) && !/^[ \t`]*(\r?\n|$)/.test(after);
}

/**
 * Undefined if no object fits the schema, or if several do and differ. In a reply that was cut off, only an object
 * that opens it counts, since any other may be a draft.
 */
export function readReply<Value>(
  { reply, finishReason }: Reply,
  schema: z.ZodType<Value>,
): Value | undefined {
  const text = unfenced(splitReasoning(reply).answer);
  const fitting = objectsIn(text).flatMap((found) => {
    const read =
      schema.safeParse(found.value).data ?? schema.safeParse(unwrapped(found.value)).data;
    return read === undefined ? [] : [{ ...found, read }];
  });
  if (finishReason === 'length' && fitting[0]?.start !== 0) return undefined;
  // One that is spoken of after an object was given may be its correction, so it counts.
  const firstGiven = fitting.findIndex((found) => !isMidSentence(text, found));
  const candidates = fitting.slice(Math.max(0, firstGiven)).map(({ read }) => read);
  return new Set(candidates.map((read) => JSON.stringify(read))).size === 1
    ? candidates[0]
    : undefined;
}

/** What a stored reply holds: one object, JSON among other text, or none. */
export function readingOf(
  text: string,
  finishReason: string | null,
): 'whole' | 'extracted' | 'truncated' | 'unparseable' {
  if (parseObject(text)) return 'whole';
  if (objectsIn(splitReasoning(text).answer).length > 0) return 'extracted';
  return finishReason === 'length' ? 'truncated' : 'unparseable';
}
