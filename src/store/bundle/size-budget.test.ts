import { expect, it } from 'vitest';
import { SizeBudget } from './size-budget';

it('refuses episodes that are each light enough, but together far outweigh their file', () => {
  const detail = ','.repeat(2_000_000);
  const weigh = (fileBytes: number) => {
    const budget = new SizeBudget(fileBytes);
    for (const episode of ['a', 'b', 'c']) budget.addRow('steps', { episode, detail });
  };
  expect(() => weigh(1000)).toThrow('It unpacks to more than 10,000 times its size.');
  expect(() => weigh(100_000)).not.toThrow();
});
