import { spawn } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import { ProbePool } from './pool';

vi.mock('node:child_process', { spy: true });

function echoingPool(): ProbePool {
  const file = join(scratchFolder(), 'echo.mjs');
  writeFileSync(
    file,
    'export default { plan: (input) => (input.isSilent ? new Promise(() => {}) : input) };',
  );
  const pool = new ProbePool({ file, name: null, hash: '' }, 'plan');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => {
    vi.useRealTimers();
    pool.close();
  });
  return pool;
}

it('holds a deadline only until the answer has come', async () => {
  const pool = echoingPool();
  const { signal } = new AbortController();
  const held = () => [vi.getTimerCount(), getEventListeners(signal, 'abort').length];
  await pool.warm(signal);
  const answer = pool.ask({ step: 1 }, signal);
  expect(held()).toEqual([1, 1]);
  expect(await answer).toEqual({ step: 1 });
  expect(held()).toEqual([0, 0]);
});

it('gives a silent probe up at the deadline, or at once if the run has stopped', async () => {
  const pool = echoingPool();
  const { signal } = new AbortController();
  await pool.warm(signal);
  const answer = pool.ask({ isSilent: true }, signal);
  vi.advanceTimersByTime(600_000);
  await expect(answer).rejects.toThrow('It gave no answer within 600 s.');
  await expect(pool.ask({}, AbortSignal.abort(new Error('Stopped.')))).rejects.toThrow('Stopped.');
});

it('opens no console window for a Python probe on Windows', async () => {
  vi.stubEnv('PRISM_PYTHON', join(scratchFolder(), 'no-python'));
  const pool = new ProbePool({ file: 'probe.py', name: null, hash: '' }, 'plan');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    pool.close();
  });
  await expect(pool.warm(new AbortController().signal)).rejects.toThrow('cannot be started');
  expect(vi.mocked(spawn).mock.lastCall?.[2]).toMatchObject({ windowsHide: true });
});
