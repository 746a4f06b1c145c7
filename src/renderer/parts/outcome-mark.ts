import type { Verdict } from '../../analysis/attribution/verdict';
import { OUTCOME_KINDS, type Outcome } from '../../analysis/outcome';

const MARKS: Readonly<Record<Verdict, string>> = {
  success: '✓',
  failure: '✗',
  error: '⚠',
  unfinished: '…',
};

/** For where an icon cannot go, such as a select's option. */
export function outcomeMark(outcome: Outcome): string {
  return MARKS[OUTCOME_KINDS[outcome]];
}
