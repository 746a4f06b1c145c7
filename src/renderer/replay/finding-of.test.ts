import { expect, it } from 'vitest';
import { findingOf } from './finding-of';

it("prefers the linked finding, then the blocker's, then the largest", () => {
  const findings = [
    { key: 'elsewhere', episodes: ['x', 'y', 'z'], steps: [4, 4, 4] },
    { key: 'refused', episodes: ['x', 'a'], steps: [4, 9] },
    { key: 'wrong', episodes: ['a'], steps: [4] },
  ];
  expect(findingOf(findings, 'a', 4, 'refused')?.key).toBe('refused');
  expect(findingOf(findings, 'a', 4, 'elsewhere')?.key).toBe('wrong');
  expect(findingOf(findings, 'a', 2, undefined)?.key).toBe('refused');
  expect(findingOf(findings, 'b', 4, undefined)).toBeUndefined();
});
