import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../base/errors';
import type { OwnProbe } from './own-probes';

const REFERENCE = /^(.+\.(?:py|[cm]?[jt]s))(?::([\p{L}_$][\p{L}\p{N}_$]*))?$/iu;

function hashOfFile(file: string, field?: string): string {
  try {
    // A checkout on Windows may have other line ends.
    return hash('sha256', readFileSync(file, 'utf8').replaceAll('\r\n', '\n'), 'hex').slice(0, 16);
  } catch {
    throw new InputError(`${file}: There is no such file, or it cannot be read.`, field);
  }
}

/** `reference` is a path, with `:Name` after it if need be. Nothing is loaded. */
export function locateProbe(reference: string, field: string): OwnProbe {
  const [, path, name = null] = REFERENCE.exec(reference) ?? [];
  if (!path)
    throw new InputError(
      'Expected a .js, .ts or .py file, such as memory.py or memory.py:Notebook.',
      field,
    );
  const file = resolve(path);
  return { file, name, hash: hashOfFile(file, field) };
}

export function referenceOf({ file, name }: OwnProbe): string {
  return name ? `${file}:${name}` : file;
}

export function requireUnchanged({ file, hash: frozen }: OwnProbe): void {
  if (hashOfFile(file) !== frozen)
    throw new InputError(
      `${file} has changed since the run began, so it would no longer be the same agent. Restore it, or start a run or a fork with the new one.`,
    );
}
