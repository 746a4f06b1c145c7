/** An export appears under its name only when it is whole. */
import { createWriteStream, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../base/errors';
import { requireNewFile } from './task-file';

async function saveWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${resolve(path)}.${process.pid}.partial`;
  try {
    await write(partial);
    // Something else may have taken the name meanwhile.
    requireNewFile(path);
    renameSync(partial, path);
  } catch (error) {
    const isWriting = error instanceof Error && 'syscall' in error && error.syscall === 'write';
    throw isWriting
      ? new InputError(
          `${path} cannot be written, and the disk may be full: ${error.message}`,
          'out',
        )
      : error;
  } finally {
    rmSync(partial, { force: true, recursive: true });
  }
}

export function saveFile(
  content: AsyncIterable<Buffer>,
  file: string,
  signal: AbortSignal,
): Promise<void> {
  return saveWhole(file, (partial) => pipeline(content, createWriteStream(partial), { signal }));
}

export function saveFolder(
  files: AsyncIterable<{ readonly name: string; readonly content: string | Buffer }>,
  folder: string,
): Promise<void> {
  return saveWhole(folder, async (partial) => {
    for await (const { name, content } of files) {
      const file = join(partial, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  });
}
