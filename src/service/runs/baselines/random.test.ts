import { expect, it } from 'vitest';
import { reportOn, SLOW } from './testing/report';

it('lets luck pay little: random solves 4 tasks, as the benchmark card says', SLOW, async () => {
  expect(await reportOn('random')).toMatchObject({
    byTier: {
      basic: { successes: 0 },
      reasoning: { successes: 4 },
      long_horizon: { successes: 0 },
    },
    overall: { steps: expect.closeTo(30.5, 1) },
  });
});
