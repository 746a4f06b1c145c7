import { expect, it } from 'vitest';
import { TIERS } from '../sim/task/tiers';
import { openBench } from './testing/bench';

const SLOW = { timeout: 400_000 };

async function reportOn(agent: 'random' | 'sweep') {
  const { api, workspace } = await openBench();
  const { id } = await api.runs.start({ agent, name: agent });
  await workspace.runner.finished(id);
  const { report } = await api.runs.get({ run: id });
  expect(report.overall.episodes).toBe(300);
  return report;
}

it('does not let luck pay: random scores 10% at most', SLOW, async () => {
  expect((await reportOn('random')).overall.sr).toBeLessThanOrEqual(0.1);
});

it('does not let brute force pay: sweep scores 25% at most in every tier', SLOW, async () => {
  const { byTier } = await reportOn('sweep');
  for (const tier of TIERS) expect(byTier[tier].sr).toBeLessThanOrEqual(0.25);
});
