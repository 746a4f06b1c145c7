/** What a run is waiting for, for the terminal and the window. */
import { formatDuration, plural } from '../base/format';
import type { Wait } from '../base/wait';

interface Waiting {
  readonly waits: readonly Wait[];
  readonly lockedSince: number | null;
}

/** It describes the first wait, and counts the others. Null if there is none. */
export function describeWaiting({ waits, lockedSince }: Waiting, now: number): string | null {
  const between = (from: number, to: number): string =>
    formatDuration(Math.max(0, to - from) / 1000);
  if (lockedSince !== null)
    return `Another program has locked the database for ${between(lockedSince, now)}. Answers are kept until they can be written.`;
  const [first] = waits;
  if (!first) return null;
  const { model, cause, since, until, attempt, attempts } = first;
  const which = `attempt ${attempt} of ${attempts}`;
  const others = waits.length > 1 ? ` ${plural(waits.length, 'call')} are waiting.` : '';
  return cause === 'retry'
    ? `Trying ${model} again in ${between(now, until)} (${which}).${others}`
    : `No answer from ${model} for ${between(since, now)} (${which}, which times out in ${between(now, until)}).${others}`;
}
