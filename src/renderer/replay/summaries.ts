/** The Historical Summary over time: where it stood still, and where it spoke of something. */
import { mentions } from '../../base/words';
import type { Step } from '../../records/step';
import { rangesOf, type StepRange } from '../shared/step-ranges';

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

/** Where the summaries mention all the words. */
export function mentionsOf(steps: readonly Step[], words: readonly string[]): StepRange[] {
  return rangesOf(
    steps.filter(({ summary }) => mentions(summary ?? '', words)).map(({ index }) => index),
  );
}
