import { readFileSync } from 'node:fs';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type { z } from 'zod';
import { formatPath, InputError, messageOf, type Fault } from '../sim/faults';

/** A JSON value, and a way to say where in it something is wrong. */
export interface JsonDocument {
  readonly value: unknown;
  /** One line: the file, the place and the cause. */
  explain(fault: Fault): string;
}

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EACCES: 'Permission to read it is denied.',
  EISDIR: 'It is a folder, not a file.',
};

/** UTF-8, or UTF-16 with a byte order mark, as PowerShell saves it. */
export function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    throw new InputError(`${file}: ${READ_FAULTS[code] ?? messageOf(error)}`);
  }
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file}: It is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** A key that stands twice would silently lose its first value. */
function repeatedKey(node: Node): Node | undefined {
  const children = node.children ?? [];
  const keys =
    node.type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  return (
    keys.find((key, index) => keys.findIndex((other) => other.value === key.value) < index) ??
    children.map(repeatedKey).find(Boolean)
  );
}

function parseFile(file: string): JsonDocument {
  const text = readText(file);
  const placeOf = (offset: number): string => {
    const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
    return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  };

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !tree) {
    const cause =
      error &&
      printParseErrorCode(error.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
    throw new InputError(
      `${placeOf(error?.offset ?? 0)}: This is not valid JSON: ${text.trim() && cause ? cause : 'the file is empty'}.`,
    );
  }
  const repeated = repeatedKey(tree);
  if (repeated)
    throw new InputError(
      `${placeOf(repeated.offset)}: The key "${String(repeated.value)}" stands twice.`,
    );

  const nodeAt = (path: readonly PropertyKey[]): Node =>
    findNodeAtLocation(
      tree,
      path.map((key) => (typeof key === 'number' ? key : String(key))),
    ) ?? nodeAt(path.slice(0, -1));
  return {
    value: getNodeValue(tree),
    explain: ({ path, message }) =>
      [placeOf(nodeAt(path).offset), formatPath(path), message].filter(Boolean).join(': '),
  };
}

/** Comments and trailing commas are allowed. */
export function readJson(file: string): JsonDocument {
  try {
    return parseFile(file);
  } catch (error) {
    throw error instanceof RangeError
      ? new InputError(`${file}: It is nested too deeply to be read.`)
      : error;
  }
}

/** A value that came without a file, such as a task sent by an agent. */
export function inlineJson(name: string, value: unknown): JsonDocument {
  return { value, explain: ({ path, message }) => `${formatPath([name, ...path])}: ${message}` };
}

export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  faults: Fault[],
): Value | undefined {
  const result = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'This field is missing.' : undefined),
  });
  for (const issue of result.error?.issues ?? []) {
    if (issue.code !== 'unrecognized_keys') faults.push(issue);
    else
      faults.push(
        ...issue.keys.map((key) => ({
          path: [...issue.path, key],
          message: 'There is no such field.',
        })),
      );
  }
  return result.data;
}
