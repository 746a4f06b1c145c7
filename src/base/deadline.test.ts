import { expect, it, onTestFinished, vi } from 'vitest';
import { startDeadline } from './deadline';

it('does not count the time that the process slept', () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const { signal } = startDeadline(10, new AbortController().signal);
  function tickAfter(milliseconds: number) {
    now += milliseconds;
    vi.advanceTimersToNextTimer();
    return signal.aborted;
  }
  expect(tickAfter(3_600_000)).toBe(false);
  expect(Array.from({ length: 10 }, () => tickAfter(1000)).indexOf(true)).toBe(9);
});
