/** Summaries and thoughts over time: the steps that add nothing, and those that mention a word. */
import { mentions, type Query } from '../../base/text-search';
import type { Step } from '../../records/step';
import { rangesOf, type StepRange } from '../shared/step-ranges';
import { messagesOf } from './messages';

/**
 * What the agent mostly wrote ahead of its actions. It is `summary` where it wrote both, and
 * `thought` where the only summary among its thoughts is a fork's reminder.
 */
export function writingIn(steps: readonly Step[]): 'summary' | 'thought' | null {
  const summaries = steps.filter(({ summary }) => summary !== null).length;
  const thoughts = steps.filter(({ thought }) => thought).length;
  if (summaries * 2 > thoughts) return 'summary';
  return thoughts > 0 ? 'thought' : null;
}

/** Steps in a row with the same summary. A step without one stands alone, and a step with a thought or a message starts a group. */
export function groupBySummary(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    const hasNews = !!step.thought || messagesOf(step).length > 0;
    if (step.summary !== null && !hasNews && last?.[0]?.summary === step.summary) last.push(step);
    else groups.push([step]);
  }
  return groups;
}

/** Where a step's summary and thought mention all the terms. */
export function mentionsOf(steps: readonly Step[], query: Query): StepRange[] {
  return rangesOf(
    steps
      .filter(({ summary, thought }) => mentions([summary, thought].join('\n'), query))
      .map(({ index }) => index),
  );
}
