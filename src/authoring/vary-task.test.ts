import { beforeAll, expect, it } from 'vitest';
import { standingPoint } from '../sim/geometry/vector';
import { loadPhysics } from '../sim/physics/rapier';
import type { Simulation } from '../sim/simulation';
import { roomAt } from '../sim/world/frames';
import { proveTask, sourceOfValue } from './prove-task';
import { selectTasks } from './select-tasks';
import { varyTask } from './vary-task';

const BOTH = ['start', 'objects'] as const;
const SEEDS = [0, 1, 2, 3, 4, 5];

beforeAll(loadPhysics);

const shipped = (selection: string) =>
  selectTasks(selection).sources.map((source) => proveTask(source).simulation);
const variations = (id: string, what: Parameters<typeof varyTask>[1] = BOTH) =>
  shipped(id).flatMap((original) => SEEDS.map((seed) => varyTask(original, what, seed)));
const placesOf = (id: string, object: string) =>
  new Set(variations(id).map(({ start }) => start.objects[object]?.on_top_of));
const roomOf = ({ scene, start }: Simulation) => roomAt(scene, standingPoint(start.pose)).id;

it('gives an ordinary task, with the wording, goal and inventory of its original', () => {
  for (const [seed, original] of shipped('?-*-07,?-*-23').entries()) {
    const { task, start } = varyTask(original, BOTH, seed);
    const { instruction, goal, id } = original.task;
    expect(task).toMatchObject({ id: `${id}~${seed}`, instruction, goal });
    expect(start).not.toEqual(original.start);
    // Proving it anew plays its plan.
    const { simulation } = proveTask(sourceOfValue('task', task));
    expect(simulation.start).toEqual(start);
    expect(simulation.inventory).toEqual(original.inventory);
    expect(start.progress).toEqual(original.start.progress);
  }
});

it('depends on its seed alone, and varies only what is asked', () => {
  const [original] = shipped('B-2-28');
  expect(variations('B-2-28').map(({ task }) => task)).toEqual(
    variations('B-2-28').map(({ task }) => task),
  );
  for (const { start } of variations('B-2-28', ['start']))
    expect(start.objects).toEqual(original?.start.objects);
  for (const { start } of variations('B-2-28', ['objects']))
    expect(start.pose).toEqual(original?.start.pose);
  expect(placesOf('B-2-28', 'banana_1').size).toBeGreaterThan(1);
  expect(new Set(variations('B-2-28').map(roomOf)).size).toBeGreaterThan(1);
});

it.each([
  ['is named with its place', 'B-2-14', 'mouse_1'],
  ['is shut away', 'B-2-11', 'jug_1'],
  ['is set up by the task', 'B-2-23', 'jug_1'],
])('leaves a thing that %s', (_, id, object) => {
  expect([...placesOf(id, object)]).toEqual([shipped(id)[0]?.start.objects[object]?.on_top_of]);
});

it.each(['B-1-05', 'L-9-09'])('keeps the room in which %s begins', (id) => {
  expect(new Set(variations(id).map(roomOf))).toEqual(new Set(shipped(id).map(roomOf)));
});
