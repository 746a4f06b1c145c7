import { OUTCOME_KINDS, type Outcome, type OutcomeKind } from '../../analysis/outcome';

const MARKS: Readonly<Record<OutcomeKind, string>> = {
  success: '✓',
  failure: '✗',
  error: '⚠',
  unfinished: '…',
};

/** For where an icon cannot go, such as a select's option. */
export function outcomeMark(outcome: Outcome): string {
  return MARKS[OUTCOME_KINDS[outcome]];
}
