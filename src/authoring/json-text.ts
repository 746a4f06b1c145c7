/** JSON with comments and trailing commas, and JSON Lines, in one pass that stops at the first fault. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { FILE_LIMITS } from './file-limits';

export class JsonTextError extends Error {
  override readonly name = 'JsonTextError';
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export interface JsonText {
  /** Objects that follow each other, as in JSON Lines, make a list. */
  readonly value: unknown;
  /** Where the value starts. */
  readonly offset: number;
  /** Where each of its elements starts, if it is a list. */
  readonly elementOffsets: readonly number[];
}

/** Hints for common JSON mistakes, by the token at which the parser stops. */
const SLIPS: readonly (readonly [token: RegExp, advice: string])[] = [
  [/^['‘’“”„]/, 'Put text in straight double quotes'],
  [/^(True|False|None|TRUE|FALSE|NULL)$/, 'Write true, false or null'],
  [/^-?(NaN|Infinity)$/, 'JSON has only finite numbers'],
  [/^`/, 'Remove the ``` lines round it'],
  [/^#/, 'A comment starts with //'],
  [/^[\s\u200B]/, 'Here is an invisible character, such as a no-break space. Remove it'],
  [/^\p{L}/u, 'Put keys and text in double quotes'],
];

function causeOf(code: ReturnType<typeof printParseErrorCode>, token: string): string {
  if (token === '') return 'the file ends too soon';
  if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode')
    return 'a backslash starts no known escape. In a path, write / or \\\\';
  if (code === 'EndOfFileExpected' && token === ',')
    return 'a comma follows the end of the value. A list needs [ ] round it, and JSON Lines has no commas between lines';
  const cause = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const advice = code === 'InvalidSymbol' && SLIPS.find(([slip]) => slip.test(token))?.[1];
  return advice ? `${cause}. ${advice}` : cause;
}

/** Ends one visit at the start of the next line's object. It is made once, since a stack trace is costly. */
const NEXT_OBJECT = new Error('Another object follows.');

/** It builds no syntax tree, which would take many times the memory of a large file. */
export function parseJsonText(text: string): JsonText {
  const roots: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [roots];
  const [rootOffsets, elementOffsets]: [number[], number[]] = [[], []];
  let [base, count, key] = [0, 0, ''];

  function fail(message: string, offset: number): never {
    throw new JsonTextError(message, base + offset);
  }
  function add(value: unknown, offset: number): void {
    if (++count > FILE_LIMITS.values)
      fail(`It holds more than ${FILE_LIMITS.values.toLocaleString('en')} values.`, offset);
    const parent = open.at(-1) ?? roots;
    if (!Array.isArray(parent)) parent[key] = value;
    else {
      parent.push(value);
      if (parent === roots) rootOffsets.push(base + offset);
      else if (parent === roots[0]) elementOffsets.push(base + offset);
    }
  }
  function enter(container: (typeof open)[number], offset: number): void {
    if (open.length > FILE_LIMITS.depth)
      fail(`It is nested too deeply: the limit is ${FILE_LIMITS.depth} levels.`, offset);
    add(container, offset);
    open.push(container);
  }
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (offset) => enter({}, offset),
    onArrayBegin: (offset) => enter([], offset),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: add,
    onObjectProperty(name, offset) {
      // Otherwise a repeated key would silently replace its first value, and `__proto__` would set a prototype.
      if (Object.hasOwn(open.at(-1) ?? {}, name)) fail(`The key "${name}" stands twice.`, offset);
      if (name === '__proto__') fail('"__proto__" cannot be a key.', offset);
      key = name;
    },
    onError(error, offset, length) {
      const code = printParseErrorCode(error);
      const token = text.slice(base + offset, base + offset + length);
      if (count === 0 && token === '') fail('This is not valid JSON: the file is empty.', offset);
      if (code !== 'EndOfFileExpected' || token !== '{' || Array.isArray(roots[0]))
        fail(`This is not valid JSON: ${causeOf(code, token)}.`, offset);
      base += offset;
      throw NEXT_OBJECT;
    },
  };

  for (;;) {
    try {
      visit(text.slice(base), visitor, { allowTrailingComma: true });
      const offset = rootOffsets[0] ?? 0;
      return roots.length > 1
        ? { value: roots, offset, elementOffsets: rootOffsets }
        : { value: roots[0], offset, elementOffsets };
    } catch (error) {
      if (error !== NEXT_OBJECT) throw error;
    }
  }
}
