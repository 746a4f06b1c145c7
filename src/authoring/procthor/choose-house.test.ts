import { gzipSync } from 'node:zlib';
import { expect, it, vi } from 'vitest';
import { scratchFile } from '../testing/folder';
import { chooseHouse } from './choose-house';

// Small limits stand for the real ones, so that a file past them is quick to make.
vi.mock('../file-limits', async (original) => {
  const { FILE_LIMITS } = await original<typeof import('../file-limits')>();
  return { FILE_LIMITS: { ...FILE_LIMITS, bytes: 2 ** 20, values: 1000 } };
});

const house = (n: number, padding = 0) => JSON.stringify({ n, name: 'é'.repeat(padding) });
const houses = (count: number, padding = 0) =>
  Array.from({ length: count }, (_, n) => house(n, padding));

function choose(name: string, text: string | Buffer, index?: number) {
  const isPacked = /\.gz$/i.test(name) && typeof text === 'string';
  return chooseHouse(scratchFile(name, isPacked ? gzipSync(text) : text), index);
}

it.each([
  ['gzipped lines', 'a.jsonl.gz', houses(3).join('\n')],
  ['lines as Windows saves them', 'A.NDJSON.GZ', `\uFEFF${houses(3).join('\r\n\r\n')}\r\n`],
  ['lines after a damaged one', 'a.jsonl.gz', ['{"n": 0', house(1), house(2)].join('\n')],
  ['gzipped lines with a comment', 'a.jsonl.gz', `// Mine\n${houses(3).join('\n')}`],
  ['a gzipped array', 'a.json.gz', `[${houses(3).join()}]`],
  ['gzipped lines past the size limit', 'a.jsonl.gz', houses(4, 200_000).join('\n')],
  ['plain lines past the size limit', 'a.jsonl', houses(4, 200_000).join('\n')],
  ['plain lines past the limit of values', 'a.jsonl', houses(1000).join('\n')],
  ['lines in UTF-16', 'a.jsonl', Buffer.from(`\uFEFF${houses(3).join('\r\n')}`, 'utf16le')],
  ['lines with a comment', 'a.jsonl', `// Mine\n${houses(3).join('\n')}`],
  ['houses with no line between', 'a.jsonl', houses(3).join('')],
  ['houses of several lines', 'a.jsonl', houses(3).join('\n').replaceAll(',', ',\n')],
])('finds a house by its index in %s', async (_, name, text) => {
  const { source, isFirstOfSeveral } = await choose(name, text, 2);
  expect([source.value, isFirstOfSeveral]).toEqual([expect.objectContaining({ n: 2 }), false]);
});

it('takes the first line without an index, and tells whether others follow', async () => {
  expect(await choose('a.jsonl.gz', houses(2).join('\n'))).toMatchObject({
    source: { value: { n: 0 } },
    isFirstOfSeveral: true,
  });
  expect((await choose('a.jsonl.gz', `${house(0)}\n\n`)).isFirstOfSeveral).toBe(false);
});

it('reads no further than it must, and so finds an early house in a file that is cut off', async () => {
  const cut = gzipSync(houses(100, 50_000).join('\n')).subarray(0, -100);
  expect((await choose('a.jsonl.gz', cut, 1)).source.value).toMatchObject({ n: 1 });
  await expect(choose('a.jsonl.gz', cut, 99)).rejects.toThrow('a.jsonl.gz: It ends too soon');
});

it("points at the file's own line", async () => {
  const { source } = await choose('a.jsonl.gz', houses(3).join('\n\n'), 2);
  expect(source.explain({ path: ['n'], message: 'No.' })).toMatch(/a\.jsonl\.gz:5:6: n: No\.$/);
});

it.each([
  ['a.jsonl.gz', houses(2).join('\n'), 'holds houses 0 to 1'],
  ['a.jsonl.gz', '\n', 'It holds no house'],
  ['a.jsonl.gz', '{}\n{}\n{"n": 2,', 'a.jsonl.gz:3: Expected one whole house on this line'],
  ['a.jsonl.gz', '{}\n{}\n{"n": two}', 'a.jsonl.gz:3:7: This is not valid JSON'],
  ['a.jsonl.gz', Buffer.from(house(0)), 'is not gzipped as its name says'],
  ['a.jsonl.gz', house(0, 2 ** 20), 'a.jsonl.gz:1: It is larger than the limit'],
  ['a.json.gz', house(0, 2 ** 20), 'Unpacked, it is larger than the limit'],
])('refuses a bad %s (%#)', async (name, text, message) => {
  await expect(choose(name, text, 2)).rejects.toThrow(message);
});
