import { isUtf8 } from 'node:buffer';
import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { clipped, codeOf, InputError, messageOf } from '../base/errors';
import { FILE_LIMITS } from './file-limits';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EACCES: 'Permission to read it is denied.',
  ENAMETOOLONG: 'The name is too long for a file.',
  EISDIR: 'It is a folder, not a file.',
  Z_DATA_ERROR: 'It is damaged, or is not gzipped as its name says.',
  Z_BUF_ERROR: 'It ends too soon, as a broken download does.',
  ERR_BUFFER_TOO_LARGE: `Unpacked, it is larger than the limit of ${FILE_LIMITS.bytes / 2 ** 20} MB.`,
};

export const TOO_LARGE = `It is larger than the limit of ${FILE_LIMITS.bytes / 2 ** 20} MB.`;

export const GZIP_EXTENSION = /\.gz$/i;

export function unreadable(path: string, error: unknown): InputError {
  const code = codeOf(error) ?? '';
  return new InputError(`${clipped(path)}: ${READ_FAULTS[code] ?? clipped(messageOf(error))}`);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The names in a folder, without those of its subfolders. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !isFolder(join(folder, name)));
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** The names of the files that ship in a folder, without `.json`. A file manager may leave others, such as macOS's `._a.json`. */
export function shippedIn(folder: string): string[] {
  return filesIn(folder).flatMap((file) => /^([^.].*)\.json$/.exec(file)?.[1] ?? []);
}

/** In pieces, since a pipe does not know its size. */
function readBytes(file: string): Buffer {
  const handle = openSync(file, 'r');
  try {
    if (fstatSync(handle).size > FILE_LIMITS.bytes) throw new Error(TOO_LARGE);
    const buffer = Buffer.allocUnsafe(2 ** 16);
    const pieces: Buffer[] = [];
    for (let total = 0; total <= FILE_LIMITS.bytes;) {
      const length = readSync(handle, buffer);
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    throw new Error(TOO_LARGE);
  } finally {
    closeSync(handle);
  }
}

export function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(file);
    if (GZIP_EXTENSION.test(file))
      bytes = gunzipSync(bytes, { maxOutputLength: FILE_LIMITS.bytes });
  } catch (error) {
    throw unreadable(file, error);
  }
  return decodeText(file, bytes);
}

/** UTF-8, or UTF-16 with a byte order mark, as PowerShell saves it. */
export function decodeText(file: string, bytes: Buffer): string {
  const text = legacyHookDecode(bytes);
  // The decoder writes U+FFFD for invalid bytes, but valid UTF-8 may hold that character too.
  if (text.includes('\uFFFD') && !isUtf8(bytes))
    throw new InputError(`${file}: It is not UTF-8 text. Save it as UTF-8.`);
  if (text.includes('\0'))
    throw new InputError(
      `${file}: It holds zero bytes, as UTF-32 does, or UTF-16 without a byte order mark. Save it as UTF-8.`,
    );
  return text;
}

/**
 * A path that was written in a file, perhaps on another system: Windows parts folders with
 * backslashes, and macOS may store a letter and its accent apart.
 */
export function pathFrom(folder: string, written: string): string {
  const slashed = written.replaceAll('\\', '/');
  const readings = [written, slashed, slashed.normalize('NFC'), slashed.normalize('NFD')];
  return readings.map((path) => resolve(folder, path)).find(existsSync) ?? resolve(folder, written);
}
