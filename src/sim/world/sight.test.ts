import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Task } from '../task/task';
import { act, play, simulate } from '../testing/apartment';
import { floorOf } from './floor';
import { inView, isNear, sees } from './sight';
import type { ObjectStates } from './state';

function viewFrom(pose: NonNullable<Task['start']>['pose'], lines: string[] = []) {
  const simulation = simulate({ start: { pose } });
  const state = play(simulation, lines);
  return {
    simulation,
    state,
    find: (id: string) => simulation.observe(state, 0).visible.find((object) => object.id === id),
  };
}

it('an object just behind a wall is neither near nor usable', () => {
  // The heater stands against the living room's side of this wall.
  const { simulation, state, find } = viewFrom({ x: 6.28, z: 6.35, yaw: 270, pitch: 45 });
  expect(find('heater_1')).toBeUndefined();
  expect(act(simulation, state, 'turn_on heater_1').reason).toBe('not_visible');
  expect(viewFrom({ x: 5.2, z: 6.35, yaw: 90, pitch: 45 }).find('heater_1')?.near).toBe(true);
});

it('a view that is kept from another state shows what a fresh test of each object shows', async () => {
  const simulation = simulate({});
  const { scene, start } = simulation;
  const ids = Object.keys(start.objects);
  const doors = ids.filter((id) => 'is_open' in (start.objects[id] ?? {}));
  const portables = ids.filter((id) => start.objects[id]?.spot);
  const poses = fc
    .tuple(fc.nat(floorOf(scene).length - 1), fc.nat(359), fc.nat(60))
    .map(([cell, yaw, pitch]) => {
      const [x = 0, z = 0] = floorOf(scene)[cell]?.point ?? [];
      return { x, z, yaw, pitch };
    });
  const states = fc
    .tuple(fc.subarray(doors), fc.constantFrom(...portables), fc.constantFrom(...portables))
    .map(([open, a, b]): ObjectStates => ({
      ...start.objects,
      ...Object.fromEntries(open.map((id) => [id, { ...start.objects[id], is_open: true }])),
      [a]: start.objects[b] ?? {},
      [b]: start.objects[a] ?? {},
    }));
  await fc.assert(
    fc.property(poses, fc.array(states, { minLength: 3, maxLength: 3 }), (pose, all) => {
      for (const objects of all) {
        const situation = simulation.situation({ ...start, pose, objects });
        expect(inView(situation).map(({ object, near }) => [object.id, near])).toEqual(
          scene.objects
            .filter((object) => sees(situation, object))
            .map((object) => [object.id, isNear(situation, object)]),
        );
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('what is visible', () => {
  it('leaves out what a closed door hides', () => {
    const pose = { x: 6.5, z: 8.9, yaw: 0, pitch: 10 };
    expect(viewFrom(pose).find('milk_1')).toBeUndefined();
    expect(viewFrom(pose, ['open refrigerator_door_1']).find('milk_1')).toEqual({
      id: 'milk_1',
      class: 'milk',
      near: true,
      state: { on_top_of: 'refrigerator_shelf_2' },
    });
  });

  it("shows a drawer's contents once it has slid out", () => {
    const pose = { x: 4.7, z: 8.9, yaw: 90, pitch: 50 };
    expect(viewFrom(pose).find('headphones_1')).toBeUndefined();
    expect(viewFrom(pose, ['open drawer_1']).find('headphones_1')?.near).toBe(true);
  });

  it('ends 45° to the side', () => {
    expect(viewFrom({ x: 6, z: 4.85, yaw: 230 }).find('apartment_door_1')).toBeDefined();
    expect(viewFrom({ x: 6, z: 4.85, yaw: 215 }).find('apartment_door_1')).toBeUndefined();
  });

  it('shows a small object only within 3 m', () => {
    expect(viewFrom({ x: 5, z: 4.85, yaw: 270 }).find('keys_1')?.near).toBe(false);
    expect(viewFrom({ x: 5.6, z: 4.85, yaw: 270 }).find('keys_1')).toBeUndefined();
    expect(viewFrom({ x: 5.6, z: 4.85, yaw: 270 }).find('console_table_1')).toBeDefined();
  });

  it('measures reach on the floor plan, so a ceiling lamp can be switched from below', () => {
    expect(viewFrom({ x: 2.3, z: 4.85, yaw: 90 }).find('ceiling_lamp_1')?.near).toBe(true);
    expect(viewFrom({ x: 2.25, z: 4.85, yaw: 90 }).find('ceiling_lamp_1')?.near).toBe(false);
  });

  it('always shows the held object', () => {
    expect(
      viewFrom({ x: 2.3, z: 4.85, yaw: 0, pitch: 45 }, ['pick_up keys_1', 'look_up 130']).find(
        'keys_1',
      )?.near,
    ).toBe(true);
  });
});
