import { expect, it } from 'vitest';
import { backOffSeconds, outageSeconds } from './client';
import { failureOf } from './failure';

const delayOf = (message: string, body: unknown = null, headers = {}) =>
  failureOf(429, message, body, new Headers(headers)).retryAfterSeconds;

it.each<[string, unknown, Record<string, string>, number | undefined]>([
  ['', null, { 'retry-after': '900' }, 900],
  ['', null, { 'retry-after-ms': '2500' }, 2.5],
  ['', null, { 'x-ratelimit-remaining-tokens': '0', 'x-ratelimit-reset-tokens': '1m30s' }, 90],
  [
    '',
    null,
    { 'x-ratelimit-remaining-tokens': '7', 'x-ratelimit-reset-tokens': '1m30s' },
    undefined,
  ],
  ['Please try again in 6m0.5s.', null, {}, 360.5],
  ['Try again in 250ms', null, {}, 0.25],
  ['Please retry after 20 seconds.', null, { 'retry-after': '3' }, 20],
  ['', { details: [{ retryDelay: '34s' }] }, {}, 34],
  ['', { retry_after: 12 }, {}, 12],
  ['', { retry_after_ms: 1500 }, {}, 1.5],
  ['Try again in 1 minute and 30 seconds.', null, {}, 90],
  ['Try again in about 2 minutes, 5 seconds.', null, {}, 125],
  ['Your rate limit resets in ~30s.', null, {}, 30],
  ['Rate limited. Add credits for a higher limit, or retry in 20s.', null, {}, 20],
  ['', null, { 'ratelimit-remaining': '0', 'ratelimit-reset': '45' }, 45],
  ['Slow down', null, { 'retry-after': 'soon' }, undefined],
])('reads the delay of %j, %j and %j as %j', (message, body, headers, seconds) => {
  expect(delayOf(message, body, headers)).toBe(seconds);
});

it('reads a time as the delay until then', () => {
  const then = Date.now() + 1_800_000;
  for (const delay of [
    delayOf('', null, { 'retry-after': new Date(then).toUTCString() }),
    delayOf('', { metadata: { headers: { 'X-RateLimit-Reset': String(then) } } }),
  ])
    expect(delay).toBeCloseTo(1800, -2);
});

it('waits as long as it is told, and otherwise longer each time', () => {
  expect(backOffSeconds(1, 900)).toBe(900);
  const powers = [2, 3, 9].map((failures) => Math.log2(backOffSeconds(failures, undefined)));
  expect(powers.map(Math.ceil)).toEqual([expect.closeTo(0), 1, 5]);
});

it.each([undefined, 1])('outlasts an outage of a minute in six attempts, when told %s', (told) => {
  const waits = [1, 2, 3, 4, 5].map((failures) => outageSeconds(failures, told));
  expect(waits.reduce((total, wait) => total + wait)).toBeGreaterThan(60);
  expect(outageSeconds(5, 900)).toBe(900);
});
