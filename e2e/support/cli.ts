import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../src/authoring/testing/folder';
import { storedIn } from './database';

/** The built command line, on a database of its own. */
export function commandLine(
  env: NodeJS.ProcessEnv = {},
  [program = '', ...first]: readonly string[] = [process.execPath, 'bin/prism.js'],
) {
  const folder = scratchFolder();
  const database = join(folder, 'prism.db');

  function start(...args: string[]) {
    const child = spawn(program, [...first, ...args], {
      env: { ...process.env, PRISM_DB: database, ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => (output[stream] += text));
    }
    const ended = new Promise<typeof output & { status: number | null }>((resolve) => {
      child.on('close', (status) => resolve({ ...output, status }));
    });
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    const printed = (pattern: RegExp) =>
      vi.waitUntil(() => pattern.exec(output.stdout)?.[0], 60_000);
    return { child, ended, printed };
  }

  const prism = (...args: string[]) => start(...args).ended;
  const json = async (...args: string[]) => JSON.parse((await prism(...args, '--json')).stdout);
  return { folder, database, start, prism, json, stored: storedIn(database) };
}

export function modelFlags(baseUrl: string): string[] {
  return ['--agent', 'llm', '--model', 'scripted', '--base-url', baseUrl];
}
