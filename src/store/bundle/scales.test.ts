import { expect, it } from 'vitest';
import { Scales } from './scales';

it('refuses episodes that are each light enough, but together far outweigh their file', () => {
  const detail = ','.repeat(2_000_000);
  const weigh = (fileBytes: number) => {
    const scales = new Scales(fileBytes);
    for (const episode of ['a', 'b', 'c']) scales.addRow('steps', { episode, detail });
  };
  expect(() => weigh(1000)).toThrow('It unpacks to more than 10,000 times its size.');
  expect(() => weigh(100_000)).not.toThrow();
});
