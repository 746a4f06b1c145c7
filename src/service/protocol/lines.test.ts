import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { linesOf, LONGEST_MESSAGE } from './lines';

async function read(...chunks: string[]) {
  const lines = [];
  for await (const line of linesOf(Readable.from(chunks))) lines.push(line);
  return lines;
}

it('breaks only at line feeds, wherever the chunks end', async () => {
  expect(await read('a\u2028', 'b\n\nc', '\nd')).toEqual(['a\u2028b', '', 'c', 'd']);
});

it('drops a line that is too long, and reads on', async () => {
  const half = 'x'.repeat(LONGEST_MESSAGE / 2);
  expect(await read('a\n', half, half, 'x', half, '\nb')).toEqual(['a', null, 'b']);
});
