import { expect, it } from 'vitest';
import { isLargerThan } from './json-size';

it('counts every value and every level', () => {
  const value = { a: [1, { b: null }], c: 'text' };
  expect([5, 6].map((values) => isLargerThan(value, { values }))).toEqual([true, false]);
  expect([2, 3].map((depth) => isLargerThan(value, { depth }))).toEqual([true, false]);
});

it('walks a value that is deeper than the stack', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(isLargerThan(deep, { values: 100_000 })).toBe(false);
});
