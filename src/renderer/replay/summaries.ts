/** The Historical Summary over time: the steps where it is unchanged, and those where it mentions a word. */
import { mentions } from '../../base/words';
import type { Step } from '../../records/step';
import { rangesOf, type StepRange } from '../shared/step-ranges';

/** Steps in a row with the same summary. Steps without one each stand alone. */
export function groupBySummary(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (step.summary !== null && last?.[0]?.summary === step.summary) last.push(step);
    else groups.push([step]);
  }
  return groups;
}

/** Where the summaries mention all the words. */
export function mentionsOf(steps: readonly Step[], words: readonly string[]): StepRange[] {
  return rangesOf(
    steps.filter(({ summary }) => mentions(summary ?? '', words)).map(({ index }) => index),
  );
}
