import type { Step } from '../../records/step';

const NONE: readonly string[] = [];

/** What was said to the agent after a step. */
export function messagesOf(step: Step | null): readonly string[] {
  return step?.patch.challenge?.messages ?? NONE;
}
