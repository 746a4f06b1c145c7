/** The solver on long goals, in each apartment. */
import { findScene, loadScene } from '../../src/authoring/load-scene';
import { formatNumber } from '../../src/base/format';
import { loadPhysics } from '../../src/sim/physics/rapier';
import { solve } from '../../src/sim/solver/solver';
import { longTask } from '../../src/sim/testing/long-goal';
import type { Measurement } from './figures';

const SEEDS = [1, 2, 3, 4];

export async function solverFigures(): Promise<Measurement[]> {
  await loadPhysics();
  const results = [1, 2, 3, 4, 5].flatMap((number) =>
    SEEDS.map((seed) => {
      const simulation = longTask(loadScene(findScene(`apartment_${number}`, []) ?? ''), 49, seed);
      const began = performance.now();
      const steps = solve(simulation)?.length;
      return {
        clauses: simulation.goal.clauses.length,
        steps,
        seconds: (performance.now() - began) / 1000,
      };
    }),
  );
  const range = (values: readonly number[]): string =>
    `${Math.min(...values)} to ${Math.max(...values)}`;
  const steps = results.flatMap((each) => each.steps ?? []);
  const slowest = Math.max(...results.map(({ seconds }) => seconds));
  return [
    {
      work: `Solving ${results.length} goals of ${range(results.map(({ clauses }) => clauses))} clauses`,
      ours: `${steps.length} solved, in ${range(steps)} steps; the slowest took ${formatNumber(slowest, 2)} s`,
      target: 'All, within 2 s',
      isMet: steps.length === results.length && slowest <= 2,
    },
  ];
}
