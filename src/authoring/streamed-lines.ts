import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../base/errors';
import { FILE_LIMITS } from './file-limits';
import { decodeText, GZIP_EXTENSION, TOO_LARGE, unreadable } from './text-file';

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Decodes it, which a line that is passed over is spared. */
  readonly text: () => string;
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  const packed = createReadStream(file);
  try {
    // The pipeline hands any error to its last stream, which throws it here.
    yield* GZIP_EXTENSION.test(file)
      ? pipeline(packed, createGunzip({ chunkSize: 2 ** 18 }), () => undefined)
      : packed;
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** A file's lines, however many, but for blank ones and comments. Unlike `readline`, it limits a line's length. */
export async function* streamedLines(file: string): AsyncGenerator<Line> {
  let pieces: Buffer[] = [];
  let [number, size] = [1, 0];
  function* endLine(): Generator<Line> {
    const [own, bytes] = [number++, Buffer.concat(pieces)];
    [pieces, size] = [[], 0];
    const first = bytes.findIndex((byte) => byte > 0x20);
    if (first >= 0 && bytes.toString('latin1', first, first + 2) !== '//')
      yield { number: own, text: () => decodeText(`${file}:${own}`, bytes) };
  }
  for await (const chunk of chunksOf(file)) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(0x0a, start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      size += end - start;
      if (size > FILE_LIMITS.bytes) throw new InputError(`${file}:${number}: ${TOO_LARGE}`);
      if (chunk[end - 1] === 0x0a) yield* endLine();
      start = end;
    }
  }
  yield* endLine();
}
