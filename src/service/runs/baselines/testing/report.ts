import { expect } from 'vitest';
import { openBench } from '../../../testing/bench';

/** Each baseline plays all the tasks, and has a file of its own so that the two can run side by side. */
export const SLOW = { timeout: 400_000 };

export async function reportOn(agent: 'random' | 'sweep') {
  const { api, workspace } = await openBench();
  const { id } = await api.runs.start({ agent, name: agent });
  await workspace.runner.finished(id);
  const { report } = await api.runs.get({ run: id });
  expect(report.overall.episodes).toBe(300);
  return report;
}
