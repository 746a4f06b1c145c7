const MOST_CRASHES = 3;
const WITHIN_MS = 60_000;

/** Returns a function to call at each crash. It returns true at the third crash within a minute, and then resets. */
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
