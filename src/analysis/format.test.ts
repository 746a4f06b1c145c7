import { expect, it } from 'vitest';
import { caveats } from './format';
import { measure } from './metrics';

it.each([
  [0, 1, 0, 'The only episode has no score (1 in error).'],
  [0, 1, 17, 'None of the 18 episodes has a score (1 in error, 17 unfinished).'],
  [3, 0, 1, '1 of 4 episodes has no score (1 unfinished), so the final SR lies within 25.0–75.0%.'],
  [2, 2, 0, '2 of 4 episodes have no score (2 in error), so the final SR lies within 25.0–75.0%.'],
])('words %i scored, %i in error and %i unfinished', (episodes, errors, unfinished, words) => {
  const counts = { episodes, tasks: episodes, errors, unfinished };
  expect(caveats({ ...measure([]), ...counts, srBounds: [0.25, 0.75] })).toEqual([words]);
});
