import { expect, it } from 'vitest';
import { TIERS } from '../sim/task/tiers';
import { openBench } from './testing/bench';

const SLOW = { timeout: 400_000 };

it('does not let luck pay: random scores 10% at most', SLOW, async () => {
  const { report } = await (await openBench()).run({ agent: 'random', name: 'a' });
  expect(report.overall.episodes).toBe(300);
  expect(report.overall.sr).toBeLessThanOrEqual(0.1);
});

it('does not let brute force pay: sweep scores 25% at most in every tier', SLOW, async () => {
  const { report } = await (await openBench()).run({ agent: 'sweep', name: 'a' });
  expect(report.overall.episodes).toBe(300);
  for (const tier of TIERS) expect(report.byTier[tier].sr).toBeLessThanOrEqual(0.25);
});
