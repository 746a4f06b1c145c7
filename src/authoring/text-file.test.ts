import { expect, it } from 'vitest';
import { scratchFile } from './testing/folder';
import { readText } from './text-file';

const TEXT = 'Café 中 🙂\r\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const read = (bytes: Buffer) => readText(scratchFile('text.txt', bytes));

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE with one', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE with one', utf16(`\uFEFF${TEXT}`).swap16()],
])('reads %s', (_, bytes) => {
  expect(read(bytes)).toBe(TEXT);
});

it('keeps a replacement character that a UTF-8 file really holds', () => {
  expect(read(Buffer.from('Caf\uFFFD'))).toBe('Caf\uFFFD');
});

it.each([
  ['Latin-1', Buffer.from('Café', 'latin1'), 'not UTF-8'],
  ['UTF-8 with a Latin-1 byte after U+FFFD', Buffer.from('efbfbde9', 'hex'), 'not UTF-8'],
  ['UTF-16 that is cut short', utf16('\uFEFFCafé').subarray(0, -1), 'not UTF-8'],
  ['UTF-16 without a byte order mark', utf16('Cafe'), 'zero bytes'],
  ['UTF-32LE', Buffer.from('fffe000043000000', 'hex'), 'zero bytes'],
  ['UTF-32BE', Buffer.from('0000feff00000043', 'hex'), 'not UTF-8'],
])('refuses %s', (_, bytes, cause) => {
  expect(() => read(bytes)).toThrow(cause);
});
