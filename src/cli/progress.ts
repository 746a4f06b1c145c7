import { SingleBar } from 'cli-progress';
import { formatSpentCost } from '../analysis/format';
import { describeWaiting } from '../analysis/waiting-words';
import { formatDuration, formatNumber, plural } from '../base/format';
import type { Wait } from '../base/wait';
import { looseWaits } from '../models/call';
import type { RunView } from '../service/runs/views';
import { plain, warn } from './output';

const WIDTH = 24;

function barOf(share: number): string {
  const filled = Math.floor(share * WIDTH);
  return `${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)}`;
}

/** `gained` is the progress made in the `seconds` that it has been watched for. */
function progressLine(run: RunView, gained: number, seconds: number): string {
  const { successes, errors } = run.report.overall;
  const count = `${formatNumber(run.ended)}/${formatNumber(run.total)}`;
  // A terminal shows one line of it, so a wait takes the place of the bar and comes before the figures.
  const waiting = describeWaiting(run, Date.now());
  return [
    waiting ? `${count} · ${plain(waiting)}` : `${barOf(run.progress)} ${count}`,
    `${formatNumber(successes)} solved`,
    errors > 0 && `${formatNumber(errors)} in error`,
    plural(run.steps, 'step'),
    run.spent.tokens > 0 && plural(run.spent.tokens, 'token'),
    formatSpentCost([run]),
    run.status === 'running' &&
      !waiting &&
      gained > 0 &&
      `about ${formatDuration(((1 - run.progress) * seconds) / gained)} left`,
    run.status !== 'running' && `took ${formatDuration(seconds)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A bar on standard error. Where that is not a terminal, it is a line every ten seconds. */
export function showProgress(first: RunView): {
  update(run: RunView): void;
  /** Prints these lines above the bar. Its clock goes on. */
  tell(texts: readonly string[]): void;
  stop(): void;
} {
  const began = performance.now();
  let latest = first;
  const bar = new SingleBar({
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    format: () =>
      progressLine(latest, latest.progress - first.progress, (performance.now() - began) / 1000),
  });
  bar.start(1, 0);
  return {
    update(run) {
      latest = run;
      bar.update(run.progress);
    },
    tell(texts) {
      if (texts.length === 0) return;
      bar.stop();
      for (const text of texts) warn(text);
      bar.start(1, latest.progress);
    },
    stop() {
      bar.stop();
    },
  };
}

/** The same bar, for work of which only the share that is done is known. */
export function showShare(): { update: (share: number) => void; stop: () => void } {
  const bar = new SingleBar({
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    format: (_, { progress }) => `${barOf(progress)} ${Math.floor(progress * 100)}%`,
  });
  bar.start(1, 0);
  return { update: (share) => bar.update(share), stop: () => bar.stop() };
}

/** Tells each new wait of a call that belongs to no run, for as long as the process lasts. */
export function tellLooseWaits(): void {
  const told = new WeakSet<Wait>();
  setInterval(() => {
    for (const wait of looseWaits().filter((each) => !told.has(each))) {
      told.add(wait);
      warn(
        [wait.error, describeWaiting({ waits: [wait], lockedSince: null }, Date.now())]
          .filter(Boolean)
          .join('\n'),
      );
    }
  }, 1000).unref();
}
