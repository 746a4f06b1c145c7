import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../src/host/paths';

export const PRISM = join(PACKAGE_ROOT, 'bin/prism.js');

export interface Scratch extends Disposable {
  file(name: string): string;
}

export function scratch(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'prism-bench-'));
  return {
    file: (name) => join(folder, name),
    [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** Gives what a program printed. Throws if it fails. */
export async function execute(program: string, ...args: readonly string[]): Promise<string> {
  const env = { ...process.env, OPENROUTER_API_KEY: '', OPENAI_API_KEY: '' };
  return (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 28 })).stdout;
}

/** The built command line's answer, and the seconds that the whole command took. */
export async function prism(
  database: string,
  ...args: readonly string[]
): Promise<{ answer: unknown; seconds: number }> {
  const began = performance.now();
  const printed = await execute(process.execPath, PRISM, '--db', database, '--json', ...args);
  return { seconds: (performance.now() - began) / 1000, answer: JSON.parse(printed) };
}
