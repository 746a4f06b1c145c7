import { expect, it } from 'vitest';
import { FILM_FORMATS, readSteps, usualSteps } from './film';

it('reads steps and ranges into rising order, each once', () => {
  expect(readSteps(' 9, 2 – 4 0,3', 'mp4', 9)).toEqual([0, 2, 3, 4, 9]);
});

it.each(['', '10', '4-2', '-1', '1.5', 'two', '1-2-3', '0-99999999999999999999'])(
  'refuses %j',
  (text) => {
    expect(() => readSteps(text, 'mp4', 9)).toThrow('Give steps or ranges from 0 to 9');
  },
);

it('refuses what is too long, and offers a range that fits', () => {
  expect(readSteps('0-60', 'gif', 100)).toHaveLength(61);
  expect(() => readSteps('0-61', 'gif', 100)).toThrow(
    'A GIF holds up to 60 steps, and these are 61. Choose fewer, such as 41-100.',
  );
});

it('puts each blocker among the usual stills', () => {
  expect(usualSteps('png', 60, [])).toBe('1, 21, 40, 60');
  expect(usualSteps('png', 60, [17, 18])).toBe('17, 18, 40, 60');
});

it.each(FILM_FORMATS)('can read its usual steps for %s, however short the episode', (format) => {
  for (const last of [0, 1, 2, 60])
    expect(readSteps(usualSteps(format, last, []), format, last).at(-1)).toBe(last);
});
