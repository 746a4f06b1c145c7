import { pick, type Corruption, type Note } from './damage';
import { TOKENS } from './oddities';

function corrupted(bytes: Buffer, { kind, where, which, what }: Corruption, note: Note): Buffer {
  const at = where % Math.max(1, bytes.length);
  const length = 1 + (which % 40);
  const token = pick(TOKENS, what);
  const splice = (removed: number, added: Buffer | string): Buffer =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
  note(
    `${kind} at byte ${at}${['token', 'flood'].includes(kind) ? ` ${JSON.stringify(token)}` : ''}`,
  );
  switch (kind) {
    case 'flip':
      return splice(1, Buffer.of((bytes[at] ?? 0) ^ (1 << (what % 8))));
    case 'token':
      return splice(which % 2, token);
    case 'cut':
      return splice(length, '');
    case 'copy':
      return splice(0, bytes.subarray(what % (at + 1)).subarray(0, length));
    case 'truncate':
      return bytes.subarray(0, at);
    case 'flood':
      return splice(which % 2 ? bytes.length : 0, token.repeat(100_000));
    case 'encode':
      return Buffer.from(
        `${pick(['', '\uFEFF'], which)}${bytes.toString()}`,
        pick(['utf8', 'utf16le', 'latin1'] as const, what),
      );
  }
}

export function corruptBytes(
  bytes: Buffer | string,
  corruptions: readonly Corruption[],
  note: Note,
): Buffer {
  return corruptions.reduce<Buffer>(
    (rest, corruption) => corrupted(rest, corruption, note),
    Buffer.from(bytes),
  );
}
