/** The peers are Python programs, installed from PyPI into an environment of their own. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/host/paths';
import { execute } from '../support/processes';

const FOLDER = join(PACKAGE_ROOT, 'bench/performance/peers');
const ENVIRONMENT = process.env.PRISM_PEERS ?? join(tmpdir(), 'prism-bench-peers');
const PYTHON = join(ENVIRONMENT, 'bin/python');

let installed: Promise<void> | undefined;

async function install(): Promise<void> {
  if (!existsSync(PYTHON)) {
    console.error(`Installing the peers into ${ENVIRONMENT}…`);
    await execute('python3', '-m', 'venv', ENVIRONMENT);
  }
  await execute(PYTHON, '-m', 'pip', 'install', '--quiet', '-r', join(FOLDER, 'requirements.txt'));
}

export async function runPeer(script: string, ...args: readonly string[]): Promise<string> {
  await (installed ??= install());
  return execute(PYTHON, join(FOLDER, script), ...args);
}

export async function peerStepRate(
  peer: 'minigrid' | 'textworld',
  seconds: number,
): Promise<number> {
  return Number((await runPeer('steps.py', peer, String(seconds))).trim().split('\n').at(-1));
}
