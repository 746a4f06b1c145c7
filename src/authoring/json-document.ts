import { z } from 'zod';
import { formatPath, InputError, type Fault } from '../sim/faults';
import { didYouMean } from '../sim/nearest-name';
import { FILE_LIMITS } from './file-limits';
import { lineFinder, offsetFinder } from './json-places';
import { JsonTextError, parseJsonText } from './json-text';
import { sameLetters } from './spelling';
import { readText } from './text-file';

/** A JSON value, and a way to say where in it something is wrong. */
export interface JsonDocument {
  readonly value: unknown;
  /** One line: the file, the place and the cause. */
  explain(fault: Fault): string;
}

export const JSON_EXTENSION = /\.(json|jsonc|jsonl|ndjson)$/i;

/** Comments and trailing commas are allowed. Several objects, as in JSON Lines, are read as a list. */
export function readJson(file: string): JsonDocument {
  const text = readText(file);
  const lineAt = lineFinder(text);
  try {
    const parsed = parseJsonText(text);
    const offsetAt = offsetFinder(text, parsed);
    return {
      value: parsed.value,
      explain: ({ path, message }) =>
        [`${file}:${lineAt(offsetAt(path))}`, formatPath(path), message].filter(Boolean).join(': '),
    };
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    throw new InputError(`${file}:${lineAt(error.offset)}: ${error.message}`);
  }
}

/** A value that came without a file, such as a task sent by an agent. */
export function inlineJson(name: string, value: unknown): JsonDocument {
  return { value, explain: ({ path, message }) => `${formatPath([name, ...path])}: ${message}` };
}

/** Longer lists of fields are left to the manual. */
const MOST_LISTED = 15;

function noSuchField(key: string, fields: readonly string[]): string {
  const same = sameLetters(key, fields);
  const hint = same ? ` Did you mean "${same}"?` : didYouMean(key, fields);
  const list = fields.length <= MOST_LISTED ? ` The fields here are ${fields.join(', ')}.` : '';
  return `There is no such field.${hint || list}`;
}

export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  faults: Fault[],
): Value | undefined {
  // Only the error map is told which object refused a key.
  const fieldsBeside = new Map<readonly string[], string[]>();
  const { data, error } = schema.safeParse(value, {
    error(issue) {
      if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
        fieldsBeside.set(issue.keys, Object.keys(issue.inst.shape));
      return issue.input === undefined ? 'This field is missing.' : undefined;
    },
  });
  const found = (error?.issues ?? []).slice(0, FILE_LIMITS.faults).flatMap((issue): Fault[] => {
    if (issue.code !== 'unrecognized_keys') return [issue];
    return issue.keys.slice(0, FILE_LIMITS.faults).map((key) => ({
      path: [...issue.path, key],
      message: noSuchField(key, fieldsBeside.get(issue.keys) ?? []),
    }));
  });
  faults.push(...found.slice(0, FILE_LIMITS.faults));
  return data;
}
