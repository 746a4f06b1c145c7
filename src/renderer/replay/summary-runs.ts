/** The Historical Summary over time: where it stood still, and where it spoke of something. */
import type { Step } from '../../service/views';
import { mentions } from '../../sim/words';

/** Steps in a row with the same summary. Steps without one each stand alone. */
export function stretchesOf(steps: readonly Step[]): Step[][] {
  const stretches: Step[][] = [];
  for (const step of steps) {
    const last = stretches.at(-1);
    if (step.summary !== null && last?.[0]?.summary === step.summary) last.push(step);
    else stretches.push([step]);
  }
  return stretches;
}

/** The runs of steps whose summaries mention all the words, each from its first step to its last. */
export function mentionsOf(
  steps: readonly Step[],
  words: readonly string[],
): [from: number, to: number][] {
  const runs: [number, number][] = [];
  for (const { index, summary } of steps) {
    if (!mentions(summary ?? '', words)) continue;
    const last = runs.at(-1);
    if (last?.[1] === index - 1) last[1] = index;
    else runs.push([index, index]);
  }
  return runs;
}
