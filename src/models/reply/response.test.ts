import { expect, it } from 'vitest';
import { failureFrom, failureOf } from '../failure';
import { readResponse } from './response';

const CHOICE = { message: { content: 'Yes.' } };
const DEEP = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));

it('tries again after a body that is nested too deeply to be stored', () => {
  const unreadable = { kind: 'transient', message: expect.stringContaining('too deeply nested') };
  expect(readResponse({ choices: [CHOICE], usage: DEEP })).toMatchObject({
    rawUsage: null,
    failure: unreadable,
  });
  expect(failureFrom(new RangeError('Maximum call stack size exceeded'), '')).toEqual(unreadable);
  expect(failureOf(500, 'It is down.', DEEP).kind).toBe('transient');
});

it('reads the first choice and the text parts, whatever stands beside them', () => {
  const content = [{ text: 'Yes' }, null, 7, { text: '.' }];
  const choices = [{ message: { content } }, ...Array(200_000).fill(null)];
  expect(readResponse({ choices })).toMatchObject({ reply: 'Yes.', failure: null });
});

it("reports an error whose code is an object in the endpoint's words", () => {
  const { failure } = readResponse({ error: { code: { toString: 1 }, message: 'Busy.' } });
  expect(failure?.message).toBe('The endpoint reported an error: Busy.');
});

it('takes a cost that no sum could hold as unknown', () => {
  const costOf = (cost: number) => readResponse({ choices: [CHOICE], usage: { cost } }).cost;
  expect([0.25, 1e308].map(costOf)).toEqual([0.25, null]);
});
