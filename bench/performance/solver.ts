/** The solver on long goals, in each apartment. */
import { findScene, loadScene } from '../../src/authoring/load-scene';
import { selectTasks } from '../../src/authoring/select-tasks';
import { formatNumber } from '../../src/base/format';
import { loadPhysics } from '../../src/sim/physics/rapier';
import type { Scene } from '../../src/sim/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { solve } from '../../src/sim/solver/solver';
import { longTask } from '../../src/sim/testing/long-goal';
import type { Measurement } from './figures';

const SEEDS = [1, 2, 3, 4];

const sceneNamed = (name: string): Scene => loadScene(findScene(name, []) ?? '');

export async function solverFigures(): Promise<Measurement[]> {
  await loadPhysics();
  const long = [1, 2, 3, 4, 5].flatMap((number) =>
    SEEDS.map((seed) => longTask(sceneNamed(`apartment_${number}`), 49, seed)),
  );
  const shipped = (selection: string): Simulation[] =>
    selectTasks(selection).sources.map(
      ({ task }) => new Simulation(sceneNamed(task.apartment), task),
    );
  return [
    figureOf('goals', long),
    figureOf('chores', shipped('C-chores-8-*')),
    figureOf('tasks of rules', shipped('C-rules-8-*')),
  ];
}

function figureOf(kind: string, simulations: readonly Simulation[]): Measurement {
  const results = simulations.map((simulation) => {
    const began = performance.now();
    const steps = solve(simulation)?.length;
    return {
      clauses: simulation.goal.clauses.length,
      steps,
      seconds: (performance.now() - began) / 1000,
    };
  });
  const range = (values: readonly number[]): string =>
    `${Math.min(...values)} to ${Math.max(...values)}`;
  const steps = results.flatMap((each) => each.steps ?? []);
  const slowest = Math.max(...results.map(({ seconds }) => seconds));
  return {
    work: `Solving ${results.length} ${kind} of ${range(results.map(({ clauses }) => clauses))} clauses`,
    ours: `${steps.length} solved, in ${range(steps)} steps; the slowest took ${formatNumber(slowest, 2)} s`,
    target: 'All, within 2 s',
    isMet: steps.length === results.length && slowest <= 2,
  };
}
