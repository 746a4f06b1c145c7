import { expect, it } from 'vitest';
import { reportOn, SLOW } from './testing/report';

it('does not let luck pay: random scores 10% at most', SLOW, async () => {
  expect((await reportOn('random')).overall.sr).toBeLessThanOrEqual(0.1);
});
