export const OUTCOMES = [
  'success',
  'step_limit',
  'context_overflow',
  'abandoned',
  'error',
  'cancelled',
  'pending',
  'running',
  'false_done',
  'false_cannot',
  'rule_broken',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How an outcome counts. An endpoint's fault is never the agent's failure. */
export type OutcomeKind = 'success' | 'failure' | 'error' | 'unfinished';

export const OUTCOME_KINDS: Readonly<Record<Outcome, OutcomeKind>> = {
  success: 'success',
  step_limit: 'failure',
  context_overflow: 'failure',
  abandoned: 'failure',
  error: 'error',
  cancelled: 'unfinished',
  pending: 'unfinished',
  running: 'unfinished',
  false_done: 'failure',
  false_cannot: 'failure',
  rule_broken: 'failure',
};

export function isFailure(outcome: Outcome): boolean {
  return OUTCOME_KINDS[outcome] === 'failure';
}

export function isScored(outcome: Outcome): boolean {
  return OUTCOME_KINDS[outcome] === 'success' || isFailure(outcome);
}

/** The simulator ended the episode, so no step can follow. */
export function isPlayedOut(outcome: Outcome): boolean {
  return isScored(outcome) && outcome !== 'context_overflow' && outcome !== 'abandoned';
}

/** An episode that was cut short can also be forked where it stopped. */
export function lastForkStep({
  steps,
  outcome,
}: {
  readonly steps: number;
  readonly outcome: Outcome;
}): number {
  return isPlayedOut(outcome) ? steps : steps + 1;
}
