/** The peers are Python programs, installed from PyPI into an environment of their own. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/host/paths';
import { pythonScripts } from '../support/python';

export const runPeer = pythonScripts(
  join(PACKAGE_ROOT, 'bench/performance/peers'),
  process.env.PRISM_PEERS ?? join(tmpdir(), 'prism-bench-peers'),
);

export async function peerStepRate(
  peer: 'minigrid' | 'textworld',
  seconds: number,
): Promise<number> {
  return Number((await runPeer('steps.py', peer, String(seconds))).trim().split('\n').at(-1));
}
