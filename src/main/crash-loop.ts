const MOST_CRASHES = 3;
const WITHIN_MS = 60_000;

/** Call what it gives at each crash. That answers true at the third within a minute, and then counts afresh. */
export function crashLoopGuard(): () => boolean {
  let times: number[] = [];
  return () => {
    const now = performance.now();
    times = [...times.filter((time) => now - time < WITHIN_MS), now];
    if (times.length < MOST_CRASHES) return false;
    times = [];
    return true;
  };
}
