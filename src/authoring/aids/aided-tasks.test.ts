import { beforeAll, expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { provedTasks } from '../../service/tasks/prove';
import { loadPhysics } from '../../sim/physics/rapier';
import { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task/task';
import { isShutIn, getObject, roomOf } from '../../sim/world/frames';
import type { ProvedTask } from '../prove-task';
import { aidedTasks, type AidedTask } from './aided-tasks';

let tasks: readonly ProvedTask[];
beforeAll(async () => {
  await loadPhysics();
  tasks = await provedTasks('all');
});

const simulationOf = (id: string) => present(tasks.find(({ task }) => task.id === id)).simulation;
const aided = (id: string, aid: Parameters<typeof aidedTasks>[1], missed: string | null = null) =>
  aidedTasks(simulationOf(id), aid, missed) as readonly AidedTask[];

it('sets each clause as a task of its own, and keeps together those that need each other', () => {
  const instructions = (id: string) =>
    aided(id, 'one_clause').map(({ simulation }) => simulation.task.instruction);
  expect(instructions('L-8-16')).toEqual([
    'Turn on the coffee maker.',
    'Put the cup on the desk.',
    'Put the phone on the desk.',
  ]);
  expect(instructions('L-10-30').at(-1)).toBe(
    'Put the game controller inside the tv stand, then close the drawer of the tv stand in the living room.',
  );
  expect(aided('B-4-17', 'one_clause')).toBe('The task is one errand already.');
});

const withGoal = (goal: Task['goal']) => {
  const { scene, task } = simulationOf('B-3-01');
  return new Simulation(scene, { ...task, instruction: 'Do it.', initialStates: {}, goal });
};
const wordings = (parts: ReturnType<typeof aidedTasks>) =>
  (parts as readonly AidedTask[]).map(({ simulation }) => simulation.task.instruction);

it('asks for a door to be shut by the errand that opens it, and names each thing once', () => {
  expect(wordings(aided('L-8-10', 'one_clause')).slice(0, 2)).toEqual([
    'Put the bottle on the desk, then close the refrigerator door.',
    'Put the banana on the desk.',
  ]);
  expect(wordings(aided('L-9-11', 'one_clause')).at(-1)).toBe('Put 2 glasses on the dining table.');
  expect(
    wordings(aided('L-10-11', 'one_clause'))
      .at(-1)
      ?.match(/drawer/g),
  ).toHaveLength(1);
});

it('splits a goal that begins with a condition to preserve', () => {
  const simulation = withGoal([
    { object: 'tv', is_on: false },
    { object: 'speaker', is_on: true },
    { object: 'fan', is_on: true },
  ]);
  expect(wordings(aidedTasks(simulation, 'one_clause', null))).toEqual([
    'Turn on the speaker.',
    'Turn on the fan, and leave the tv off.',
  ]);
});

it('leaves an object where the instruction says that it is, or where the goal wants it kept', () => {
  const [{ simulation: plain }] = aided('B-4-12', 'plain_view', 'hairbrush_1') as [AidedTask];
  expect(plain.start.objects.hairbrush_1).toEqual(simulationOf('B-4-12').start.objects.hairbrush_1);
  expect(plain.observe(plain.start, 0).visible.map(({ id }) => id)).toContain('hairbrush_1');

  const kept = withGoal([
    { object: 'milk', inside: 'refrigerator' },
    { object: 'speaker', is_on: true },
  ]);
  const [{ simulation }] = aidedTasks(kept, 'plain_view', 'milk_1') as [AidedTask];
  expect(simulation.start.progress).toEqual(kept.start.progress);
});

it('starts the agent in sight of what it missed, which has left its hiding place but not its room', () => {
  let hidden = 0;
  for (const { task, simulation } of tasks.filter((_, place) => place % 6 === 0)) {
    const { scene, goal, start } = simulation;
    const missed = present(present(goal.clauses[0]).candidates[0]);
    const [{ simulation: plain }] = aided(task.id, 'plain_view', missed.id) as [AidedTask];
    expect(
      plain.observe(plain.start, 0).visible.map(({ id }) => id),
      task.id,
    ).toContain(missed.id);
    expect(plain.start.progress, task.id).toMatchObject({
      [present(goal.clauses[0]).id]: start.progress[present(goal.clauses[0]).id],
    });
    for (const id of Object.keys(start.objects))
      expect(roomOf(plain.start.objects, getObject(scene, id))).toBe(
        roomOf(start.objects, getObject(scene, id)),
      );
    hidden += Number(isShutIn(scene, start.objects, missed));
  }
  expect(hidden).toBeGreaterThan(3);
});

it('gives the explicit wording, twice the steps, or the first steps of the plan but never its last', () => {
  const { task } = simulationOf('R-7-02');
  expect(aided('R-7-02', 'wording')[0]?.simulation.task.instruction).toBe(task.explicit);
  expect(aided('B-3-01', 'wording')).toBe('The task has no plainer wording.');
  expect(aided('R-7-02', 'double_steps')[0]?.simulation.limits.maxSteps).toBe(120);
  expect(aided('B-4-11', 'head_start')[0]?.lead).toHaveLength(3);
  expect(aided('B-4-11', 'head_start:2')[0]?.lead).toEqual(
    simulationOf('B-4-11').task.requiredActions?.slice(0, 2),
  );
  expect(aided('B-4-11', 'head_start:99')[0]?.lead).toHaveLength(5);
});
