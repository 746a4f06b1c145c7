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
  const when = until - now < 500 ? 'now' : `in ${between(now, until)}`;
  return cause === 'retry'
    ? `Trying ${model} again ${when} (${which}).${others}`
    : `No answer from ${model} for ${between(since, now)} (${which}, which times out in ${between(now, until)}).${others}`;
}

/** The server's words on the attempt before the first wait. Unmarked, they would seem to answer the attempt that has no answer. */
export function describeLastAttempt([first]: readonly Wait[]): string | null {
  return first?.error ? `Last attempt: ${first.error}` : null;
}

export const PAUSED_ON_REQUEST = 'It was paused on request.';

export const INTERRUPTED =
  'Its process was killed or crashed, or the machine went down. Every finished step is saved.';

/** One word for how a run stands. */
export function standingOf(run: {
  readonly status: string;
  readonly pause: string | null;
  readonly isQueued: boolean;
}): string {
  const { status, pause, isQueued } = run;
  if (status === 'running') return pause ? 'pausing' : isQueued ? 'queued' : status;
  if (status === 'finished' || !pause) return status;
  return pause === INTERRUPTED ? 'interrupted' : 'paused';
}

/** Why a run has paused, or is about to. A call in flight may hold it up until its timeout. */
export function describePause({
  status,
  pause,
}: {
  readonly status: string;
  readonly pause: string | null;
}): string | null {
  if (!pause || status !== 'running') return pause;
  const pausing = 'It will pause once the calls in flight return. Stopping it drops them.';
  return pause === PAUSED_ON_REQUEST ? pausing : `${pause} ${pausing}`;
}
