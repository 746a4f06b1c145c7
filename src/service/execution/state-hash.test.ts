import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashOf } from '../../base/hash';
import { loadPhysics } from '../../sim/physics/rapier';
import { choices, walk } from '../../sim/testing/walks';
import { provedTasks } from '../tasks/prove';
import { stateHashOf, taskHashOf } from './state-hash';

it('gives the hashes that `hashOf` defines', async () => {
  await loadPhysics();
  for (const { task, simulation } of await provedTasks('L-8-01,R-7-02,C-ask-1-4328c2-a')) {
    await fc.assert(
      fc.property(choices(25), (picks) => {
        for (const { result } of walk(simulation, picks))
          expect(stateHashOf(result.state)).toBe(hashOf(result.state));
      }),
      { seed: 1, numRuns: 4 },
    );
    const { start } = simulation;
    expect(taskHashOf([task.id, task.goal], start)).toBe(hashOf([task.id, task.goal, start]));
  }
});
