import { expect, it } from 'vitest';
import { plain } from './output';

it('keeps a name from reversing the figures after it', () => {
  expect(plain('a\u202eb 12.5%')).toBe('ab 12.5%');
});
