import { expect, it } from 'vitest';
import { reportOn, SLOW } from './testing/report';

it('lets brute force pay little: sweep solves 29, as the benchmark card says', SLOW, async () => {
  expect(await reportOn('sweep')).toMatchObject({
    byTier: {
      basic: { successes: 8 },
      reasoning: { successes: 19 },
      long_horizon: { successes: 2 },
    },
    overall: { steps: expect.closeTo(33.3, 1) },
  });
});
