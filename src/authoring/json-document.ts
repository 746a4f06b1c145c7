import { z } from 'zod';
import { clipped, formatPath, InputError, type Fault } from '../base/errors';
import { didYouMean } from '../base/nearest-name';
import '../base/plain-issues';
import { FILE_LIMITS } from './file-limits';
import { lineFinder, offsetFinder } from './json-places';
import { JsonTextError, parseJsonText } from './json-text';
import { sameLetters } from './spelling';
import { readText } from './text-file';

/** A JSON value, and a way to say where in it something is wrong. */
export interface JsonDocument {
  readonly value: unknown;
  /** One line: the file, the place and the cause. */
  readonly explain: (fault: Fault) => string;
}

export const JSON_EXTENSION = /\.(json|jsonc|jsonl|ndjson)$/i;

/** Comments and trailing commas are allowed. Several objects, as in JSON Lines, are read as a list. */
export function readJson(file: string, text = readText(file), firstLine = 1): JsonDocument {
  const lineAt = lineFinder(text, firstLine);
  try {
    const parsed = parseJsonText(text);
    const offsetAt = offsetFinder(text, parsed);
    return {
      value: parsed.value,
      explain: ({ path, message }) =>
        [`${file}:${lineAt(offsetAt(path))}`, clipped(formatPath(path)), clipped(message)]
          .filter(Boolean)
          .join(': '),
    };
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    throw new InputError(`${file}:${lineAt(error.offset)}: ${clipped(error.message)}`);
  }
}

/** A value that came without a file, such as a task sent by an agent. */
export function inlineJson(name: string, value: unknown): JsonDocument {
  return {
    value,
    explain: ({ path, message }) => `${clipped(formatPath([name, ...path]))}: ${clipped(message)}`,
  };
}

/** A line for each of the first faults. */
export function refusalOf(faults: readonly Fault[], explain: JsonDocument['explain']): InputError {
  return new InputError(
    faults
      .slice(0, FILE_LIMITS.faults)
      .map((fault) => explain(fault))
      .join('\n'),
  );
}

/** Longer lists of fields are left to the manual. */
const MOST_LISTED = 15;

function noSuchField(key: string, fields: readonly string[]): string {
  const same = sameLetters(key, fields);
  const hint = same ? ` Did you mean "${same}"?` : didYouMean(key, fields);
  const list = fields.length <= MOST_LISTED ? ` The fields here are ${fields.join(', ')}.` : '';
  return `There is no such field.${hint || list}`;
}

/** A clearer message, for the issues whose cause zod's own leaves out. */
function plainerMessage(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'This field is missing.';
  if (typeof input !== 'string') return undefined;
  if (issue.code === 'invalid_value') {
    const hint = didYouMean(input, issue.values.map(String));
    return hint ? `There is no such choice.${hint}` : undefined;
  }
  if (issue.code !== 'invalid_type') return undefined;
  const isQuoted =
    (issue.expected === 'number' && /^-?\d[\d.]*$/.test(input)) ||
    (issue.expected === 'boolean' && /^(true|false)$/i.test(input));
  return isQuoted ? `Expected a ${issue.expected}. Write it without quotes.` : undefined;
}

export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  faults: Fault[],
): Value | undefined {
  // Only the error map is told which object refused a key.
  const fieldsBeside = new Map<readonly string[], string[]>();
  const wording: z.core.$ZodErrorMap = (issue) => {
    if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
      fieldsBeside.set(issue.keys, Object.keys(issue.inst.shape));
    return plainerMessage(issue);
  };
  let result: z.ZodSafeParseResult<Value>;
  try {
    result = schema.safeParse(value, { error: wording });
  } catch (error) {
    // zod passes a list's faults as arguments, of which the stack holds about 100,000.
    if (!(error instanceof RangeError)) throw error;
    faults.push({ path: [], message: 'It has too many faults to list.' });
    return undefined;
  }
  const { data, error } = result;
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
