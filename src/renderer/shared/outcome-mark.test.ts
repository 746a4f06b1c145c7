import { expect, it } from 'vitest';
import { OUTCOMES } from '../../analysis/outcome';
import { outcomeMark } from './outcome-mark';

it("crosses only the agent's own failures", () => {
  expect(Object.groupBy(OUTCOMES, outcomeMark)).toEqual({
    '✓': ['success'],
    '✗': [
      'step_limit',
      'context_overflow',
      'abandoned',
      'false_done',
      'false_cannot',
      'rule_broken',
    ],
    '⚠': ['error'],
    '…': ['cancelled', 'pending', 'running'],
  });
});
