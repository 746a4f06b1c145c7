/** Values that parsers are known to trip over. None is an address, or a path out of the working folder. */

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export function isRecord(value: Json | undefined): value is Record<string, Json> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What `JSON.stringify` cannot write stands in a value as one of these words. */
const UNWRITABLE = {
  '<infinite>': '1e999',
  '<minus zero>': '-0',
  '<deep list>': `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  '<deep object>': `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
};

export function textOf(value: Json): string {
  return Object.entries(UNWRITABLE).reduce(
    (text, [word, written]) => text.replaceAll(`"${word}"`, written),
    JSON.stringify(value),
  );
}

export const ODD_NUMBERS = [
  0,
  -1,
  1,
  0.5,
  1e-9,
  5e-324,
  49.99,
  -50,
  360,
  1e6,
  2 ** 31,
  2 ** 53,
  1e308,
  -1e308,
];

export const ODD_WORDS = [
  ...['', ' ', '\n', '\0', '\uD800', '\u2028', '😀', 'İ', '%', '*', '(', '\\', '"', "'", '$&', '0'],
  ...['__proto__', 'constructor', 'constructor_1', 'toString', 'length', 'agent', 'all', 'null'],
  ...['{{', '{{constructor}}', '<think>', '</script>'],
  'a'.repeat(300_000),
  '*?'.repeat(40_000),
  `${' '.repeat(100_000)}.`,
];

export const ODDITIES: readonly Json[] = [
  ...[null, null, null, true, false, [], [], {}, {}, [null], [[]], [{}], { toString: 1 }],
  ...Object.keys(UNWRITABLE),
  ...ODD_NUMBERS.slice(0, 4),
  ...ODD_WORDS.slice(0, 5),
];

export const TOKENS = [
  ...['{', '}', '[', ']', '"', '\\', '\\"', '\\u', ',', ':', '//', '/*', '-', '9', 'e9', '.', '{}'],
  ...[' ', '\n', '\r', '\0', '\uFEFF', '{{', '}}', '\n---\n', '<think>', '</think>', '```'],
];
