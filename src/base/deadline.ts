export interface Deadline {
  /** Aborted when the time is up, or when `stop` is. */
  readonly signal: AbortSignal;
  /** Call it once the wait is over, however it ended. */
  clear(): void;
}

/** A tick that comes this late was slept through. */
const LATE_MS = 1000;

/**
 * It counts only the time that this process is awake, or an answer that came during a sleep would be dropped unread.
 * `AbortSignal.timeout` and `any` would also keep each wait in memory until its deadline, or the run's end.
 */
export function startDeadline(seconds: number, stop: AbortSignal): Deadline {
  const wait = new AbortController();
  const abort = (): void => wait.abort();
  const tickMs = Math.min(1000, Math.ceil(seconds * 100));
  let [leftMs, last] = [seconds * 1000, performance.now()];
  const timer = setInterval(() => {
    const elapsed = performance.now() - last;
    last += elapsed;
    if (elapsed < tickMs + LATE_MS && (leftMs -= elapsed) <= 0) abort();
  }, tickMs);
  stop.addEventListener('abort', abort);
  if (stop.aborted) abort();
  return {
    signal: wait.signal,
    clear() {
      clearInterval(timer);
      stop.removeEventListener('abort', abort);
    },
  };
}

/** Stops the whole thread. */
export function sleepBlocking(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
