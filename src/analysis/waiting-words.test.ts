import { expect, it } from 'vitest';
import type { Wait } from '../base/wait';
import {
  describeLastAttempt,
  describePause,
  describeWaiting,
  PAUSED_ON_REQUEST,
} from './waiting-words';

const WAIT: Wait = {
  model: 'm',
  cause: 'retry',
  since: 0,
  until: 3000,
  attempt: 2,
  attempts: 6,
  error: 'The endpoint answered 502',
};

it.each([
  [0, 'Trying m again in 3 s (attempt 2 of 6).'],
  [2800, 'Trying m again now (attempt 2 of 6).'],
])('counts down to a retry, at %i ms', (now, words) => {
  expect(describeWaiting({ waits: [WAIT], lockedSince: null }, now)).toBe(words);
});

it('says that an error was of the last attempt', () => {
  expect(describeLastAttempt([WAIT])).toBe('Last attempt: The endpoint answered 502');
  expect(describeLastAttempt([{ ...WAIT, error: null }])).toBeNull();
});

it('does not call a run paused while its calls are in flight', () => {
  const pause = PAUSED_ON_REQUEST;
  expect(describePause({ status: 'running', pause })).toMatch(/^It will pause.*Stopping/);
  expect(describePause({ status: 'running', pause: 'No credit.' })).toMatch(/^No credit. It will/);
  expect(describePause({ status: 'unfinished', pause })).toBe(pause);
});
