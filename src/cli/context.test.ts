import { expect, it } from 'vitest';
import { interruption } from './context';

it("takes Windows' Ctrl-Break for an interruption", async () => {
  const interrupted = interruption();
  expect(process.emit('SIGBREAK')).toBe(true);
  await interrupted;
});
