import { expect, it } from 'vitest';
import { TIERS } from '../../../sim/task/tiers';
import { reportOn, SLOW } from './testing/report';

it('does not let brute force pay: sweep scores 25% at most in every tier', SLOW, async () => {
  const { byTier } = await reportOn('sweep');
  for (const tier of TIERS) expect(byTier[tier].sr).toBeLessThanOrEqual(0.25);
});
