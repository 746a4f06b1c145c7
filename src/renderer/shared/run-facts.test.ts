import { expect, it } from 'vitest';
import type { RunView } from '../../service/runs/views';
import { countReruns, describeErrors } from './run-facts';

it.each([
  [{}, '6 episodes ended in error, and Resume takes them up again. Latest error: 503'],
  [{ status: 'running' }, '6 episodes ended in error. Latest error: 503'],
  [{ pause: 'No credit. 503' }, null],
])('counts the episodes in error of %j', (fields, words) => {
  const run = { status: 'unfinished', lastError: '503', report: { overall: { errors: 6 } } };
  expect(describeErrors({ ...run, ...fields } as RunView)).toBe(words);
});

it('does not advise a Resume that a playing study has no button for', () => {
  const run = { status: 'unfinished', lastError: '503', report: { overall: { errors: 1 } } };
  expect(describeErrors(run as RunView, true)).toContain('once the study has stopped');
});

it('counts no rerun in error as done', () => {
  const reruns = { ended: 17, total: 17, report: { overall: { errors: 15 } } };
  expect(countReruns(reruns as RunView)).toBe('2 of 17 done, 15 in error');
});
