/** A small round of each measurement, so that a change which spoils one shows at once. */
import { expect, it } from 'vitest';
import { provedTasks } from '../../src/service/tasks/prove';
import { loadPhysics } from '../../src/sim/physics/rapier';
import { scoreAttribution } from './attribution';
import { scoreClaims } from './claims';
import { developmentFaults } from './faults/development';
import { scoreFaults } from './modes';
import { naturalFailures } from './natural/failures';
import { againstReplay, agreement, mark } from './natural/score';

await loadPhysics();
const tasks = await provedTasks('all');

it('finds the injected faults', () => {
  const { macroF1, onset } = scoreFaults(developmentFaults, tasks, 40, 1);
  expect([macroF1 >= 0.9, onset >= 0.8]).toEqual([true, true]);
});

it("agrees with the blind labels of the development agents' failures", () => {
  const marked = mark(naturalFailures(tasks, false));
  const { stage, step } = agreement(againstReplay(marked, 'blocker'));
  expect([marked.length, stage >= 0.9, step >= 0.95]).toEqual([106, true, true]);
});

it('flags false claims, and hardly any other', () => {
  const { rightlyFlagged, wronglyFlagged } = scoreClaims(tasks);
  expect([rightlyFlagged >= 40, wronglyFlagged.length <= 1]).toEqual([true, true]);
});

it('blames the broken probe or none', async () => {
  const results = await scoreAttribution(tasks, 1);
  const wrong = results.filter(
    ({ broken, causes: [cause] }) => ![broken, 'chance', 'undetermined'].includes(cause ?? ''),
  );
  expect([wrong, results.filter(({ broken, causes }) => causes[0] === broken).length >= 4]).toEqual(
    [[], true],
  );
});
