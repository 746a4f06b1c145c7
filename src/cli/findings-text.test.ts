import { expect, it } from 'vitest';
import { funnelOf } from '../analysis/findings/funnel';
import { findingsText } from './findings-text';

it('does not say that nothing failed when nothing is scored', () => {
  expect(findingsText('first', [], funnelOf([]))).toBe('There is no scored episode to look at.');
});
