import { expect, it } from 'vitest';
import { isChoice } from '../sim/goal/goal';
import { metIds } from '../sim/goal/progress';
import { loadPhysics } from '../sim/physics/rapier';
import { SCENARIOS } from '../sim/task/tiers';
import { proveTask } from './prove-task';
import { shippedTasks } from './select-tasks';

await loadPhysics();
const suite = shippedTasks().sources.map(proveTask);

it('covers every scenario, with no instruction twice', () => {
  expect(shippedTasks().problems).toEqual([]);
  expect(new Set(suite.map(({ task }) => task.scenario)).size).toBe(SCENARIOS.length);
  expect(new Set(suite.map(({ task }) => task.instruction)).size).toBe(suite.length);
});

it('pitfall 1: gives an agent that does nothing no success and no progress', () => {
  for (const { simulation } of suite) {
    const { state } = simulation.step(simulation.start, { action: 'turn_left', target: 0 });
    expect(simulation.isSuccess(state)).toBe(false);
    expect(metIds(simulation.goal, state.progress)).toEqual(
      metIds(simulation.goal, simulation.start.progress),
    );
  }
});

it('pitfall 2: replays every plan to success, within 40 steps', () => {
  const failed = suite.filter(({ simulation, task: { requiredActions } }) => {
    const end = requiredActions.reduce(
      (state, { action, target = null }) => simulation.step(state, { action, target }).state,
      simulation.start,
    );
    return !simulation.isSuccess(end) || requiredActions.length > 40;
  });
  expect(failed.map(({ task }) => task.id)).toEqual([]);
});

it('names no target in a Reasoning instruction, and keeps a plain wording', () => {
  for (const { task, simulation } of suite.filter((each) => each.task.tier === 'reasoning')) {
    const clauses = simulation.goal.elements.flatMap((element) =>
      isChoice(element) ? element.alternatives.flat() : [element],
    );
    const named = clauses
      .flatMap(({ candidates }) => candidates.map((object) => object.class.replaceAll('_', ' ')))
      .filter((name) => new RegExp(`\\b${name}s?\\b`, 'i').test(task.instruction));
    expect([task.id, named, typeof task.explicit]).toEqual([task.id, [], 'string']);
  }
});
