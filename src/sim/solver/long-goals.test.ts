import { expect, it } from 'vitest';
import { findScene, loadScene } from '../../authoring/load-scene';
import { randomStream } from '../../base/seeding';
import { present } from '../../base/testing/present';
import { loadPhysics } from '../physics/rapier';
import { Simulation } from '../simulation';
import type { Task } from '../task/task';
import { longTask } from '../testing/long-goal';
import { nextStep, solve } from './solver';

await loadPhysics();
const apartment = (number: number) => loadScene(present(findScene(`apartment_${number}`, [])));

it.each([1, 2, 3, 4, 5])(
  'meets 20 clauses in apartment %i, from wherever meddling has left it',
  (number) => {
    const simulation = longTask(apartment(number), 19, 0);
    const random = randomStream('meddling', number);
    let state = simulation.start;
    for (let step = 0; step < 60; step++) {
      const { visible } = simulation.observe(state, step);
      const target = visible[Math.floor(random() * visible.length)]?.id ?? null;
      for (const action of step % 6 === 5 ? ['move_to', 'open', 'pick_up', 'place_on'] : [])
        state = simulation.step(state, { action, target }).state;
      state = present(nextStep(simulation, state)).after;
    }
    const plan = present(solve(simulation, state));
    expect(solve(simulation, present(nextStep(simulation, state)).after)).toEqual(plan.slice(1));
    for (const command of plan) state = simulation.step(state, command).state;
    expect(simulation.isSuccess(state)).toBe(true);
  },
);

it('leaves for last what other work would undo: a lamp, a faucet, a door and a full hand', () => {
  const goal: Task['goal'] = [
    { object: 'book_1', holding: true },
    { object: ['ceiling_lamp_2', 'faucet_1'], count: 'all', is_on: false },
    { object: 'refrigerator_door', is_open: false },
    { id: 'lit', object: 'ceiling_lamp_2', is_on: true, ever: true },
    { object: 'pillow_1', on_top_of: 'bench_1', after: ['lit'] },
    { object: 'milk', on_top_of: 'coffee_table' },
    { id: 'full', object: 'glass_1', is_filled: true },
    { same: 'full', on_top_of: 'coffee_table' },
  ];
  const scene = apartment(1);
  const simulation = new Simulation(scene, { ...longTask(scene, 1, 0).task, goal });
  const plan = present(solve(simulation)).map(({ action, target }) => `${action} ${target}`);
  const handled = plan.filter((command) => /^(pick_up|drop_held|turn_o)/.test(command));
  expect(plan.length).toBeLessThan(45);
  expect(new Set(handled).size).toBe(handled.length);
  expect(handled.findLast((command) => command.startsWith('pick_up'))).toBe('pick_up book_1');
});

it('places large things first, where the nearest errand first runs out of space', () => {
  expect(solve(longTask(apartment(3), 49, 2))?.length).toBeLessThan(330);
});
