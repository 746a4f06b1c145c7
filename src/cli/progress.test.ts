import { expect, it, onTestFinished, vi } from 'vitest';
import type { RunView } from '../service/runs/views';
import { showProgress } from './progress';

it('counts the time from the start, whatever is told on the way', () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const run = {
    status: 'running',
    progress: 0,
    ended: 0,
    total: 1,
    steps: 0,
    spent: { tokens: 0, cost: 0 },
    report: { overall: { successes: 0, errors: 0 } },
    waits: [] as RunView['waits'],
    lockedSince: null,
  } as RunView;
  const progress = showProgress(run);
  now.mockReturnValue(600_000);
  progress.tell(['The endpoint gave no answer within 600 s.']);
  now.mockReturnValue(602_000);
  progress.update({ ...run, status: 'finished', progress: 1 });
  progress.stop();
  expect(write.mock.calls.join()).toContain('took 10 min');
});
