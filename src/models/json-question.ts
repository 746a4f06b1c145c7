/** Questions whose answer is a JSON object. */
import type { z } from 'zod';
import type { Ask } from './client';
import type { Endpoint } from './endpoint';
import { PROFILES } from './profiles';
import { readReply } from './reply/json-reply';
import type { Question } from './request';

type JsonSchema = Record<string, unknown>;

/** `value` is undefined if the reply cannot be read. `shape` may be looser than the schema that is sent. */
export async function askForJson<Value>(
  ask: Ask,
  question: Question,
  shape: z.ZodType<Value>,
  turn: Parameters<Ask>[1],
): Promise<{ value: Value | undefined; reply: string | null }> {
  const answer = await ask(
    { ...question, canRead: (each) => readReply(each, shape) !== undefined },
    turn,
  );
  return { value: readReply(answer, shape), reply: answer.reply };
}

export function replySchema(properties: JsonSchema): JsonSchema {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** Bounds stop a small model that would repeat itself without end. Some hosted providers refuse them. */
function boundsFor({ profile }: Endpoint, bounds: JsonSchema): JsonSchema {
  return PROFILES[profile].keyVariable ? {} : bounds;
}

export function textSchema(endpoint: Endpoint, maxLength: number): JsonSchema {
  return { type: 'string', ...boundsFor(endpoint, { maxLength }) };
}

export function listSchema(endpoint: Endpoint, items: JsonSchema, maxItems: number): JsonSchema {
  return { type: 'array', items, ...boundsFor(endpoint, { maxItems }) };
}
