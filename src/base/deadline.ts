export interface Deadline {
  /** Aborted when the time is up, or when `stop` is. */
  readonly signal: AbortSignal;
  /** Call it once the wait is over, however it ended. */
  clear(): void;
}

/** `AbortSignal.timeout` and `any` would keep each wait in memory until its deadline, or the run's end. */
export function startDeadline(seconds: number, stop: AbortSignal): Deadline {
  const wait = new AbortController();
  const abort = (): void => wait.abort();
  const timer = setTimeout(abort, Math.ceil(seconds * 1000));
  stop.addEventListener('abort', abort);
  if (stop.aborted) abort();
  return {
    signal: wait.signal,
    clear() {
      clearTimeout(timer);
      stop.removeEventListener('abort', abort);
    },
  };
}
