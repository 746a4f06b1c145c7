import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../base/hash';
import { ACTION_NAMES } from './actions/table';
import { contains } from './geometry/polygon';
import { placeBox, toLocal, upright } from './geometry/transform';
import { onPlan, standingPoint, subtract, type Point } from './geometry/vector';
import { BODY } from './rules';
import { cornersOf } from './scene/bounds';
import { solve } from './solver/solver';
import { apartment, play, simulate } from './testing/apartment';
import { choices, walk } from './testing/walks';
import { getObject } from './world/frames';
import { applyPatch } from './world/state';

const simulation = simulate({
  start: { room: 'kitchen' },
  goal: [
    { id: 'a', object: 'cup', is_filled: true },
    { same: 'a', on_top_of: 'coffee_table' },
    { id: 'b', object: 'refrigerator_door', is_open: true, ever: true },
    { object: 'refrigerator_door', is_open: false, after: ['b'] },
  ],
});
const sampled = await fc.sample(choices(60), { seed: 7, numRuns: 20 });
const walks = sampled.map((picks) => walk(simulation, picks));
const steps = walks.flat();

/** Every upright box at body height, tested here by plain arithmetic rather than by Rapier. */
const obstacles = [
  ...apartment.walls.flatMap((wall) => wall.colliders),
  ...apartment.objects
    .filter((object) => !object.portable)
    .flatMap((object) =>
      object.colliders.map((box) => placeBox(upright(object.position, object.yaw), box)),
    ),
].filter((box) => {
  const heights = cornersOf(box).map(([, y]) => y);
  const isUpright = Math.abs(box.rotation[0]) + Math.abs(box.rotation[2]) < 1e-9;
  return isUpright && Math.max(...heights) > BODY.stepHeight && Math.min(...heights) < BODY.height;
});

function clearance([x, z]: Point): number {
  return Math.min(
    ...obstacles.map((box) => {
      const [a, , c] = toLocal(box, [x, box.position[1], z]);
      return Math.hypot(
        Math.max(0, Math.abs(a) - box.halfSize[0]),
        Math.max(0, Math.abs(c) - box.halfSize[2]),
      );
    }),
  );
}

describe('over random sequences of actions', () => {
  it('meets refusals, and all but the two liquid actions accepted', () => {
    const accepted = new Set(
      steps.filter(({ result }) => result.ok).map(({ command }) => command.action),
    );
    expect(
      ACTION_NAMES.filter((name) => !accepted.has(name) && name !== 'fill' && name !== 'pour'),
    ).toEqual([]);
    expect(new Set(steps.map(({ result }) => result.reason)).size).toBeGreaterThan(7);
  });

  it('changes nothing when it refuses, and says why', () => {
    for (const { before, command } of steps.filter(({ result }) => !result.ok)) {
      const hash = hashOf(before);
      const result = simulation.step(before, command);
      expect([hashOf(result.state), result.delta, result.route]).toEqual([hash, [], []]);
      expect(result.message).toMatch(/\w.*[.?]$/);
    }
  });

  it('keeps every object in exactly one place', () => {
    for (const { state } of steps.map(({ result }) => result)) {
      const misplaced = apartment.objects.filter(({ id, portable }) => {
        const { spot, on_top_of } = state.objects[id] ?? {};
        if (!portable) return false;
        if (state.holding === id) return spot !== null || on_top_of !== null;
        const room = apartment.rooms.find(
          ({ polygon }) => spot && contains(polygon, onPlan(spot.position)),
        );
        if (!spot || room?.id !== spot.room) return true;
        if (!on_top_of) return spot.position[1] > BODY.stepHeight;
        const { position, yaw, surface } = getObject(apartment, on_top_of);
        if (!surface) return true;
        const [x, y, z] = subtract(toLocal(upright(position, yaw), spot.position), surface.centre);
        return (
          Math.abs(y) > 0.01 ||
          Math.abs(x) > surface.size[0] / 2 ||
          Math.abs(z) > surface.size[1] / 2
        );
      });
      expect(misplaced.map(({ id }) => id)).toEqual([]);
    }
  });

  it('never has the agent inside a solid, at rest or on the way', () => {
    expect(obstacles.length).toBeGreaterThan(100);
    expect(steps.filter(({ result }) => result.route.length > 2).length).toBeGreaterThan(10);
    for (const { state, route } of steps.map(({ result }) => result)) {
      expect(clearance(standingPoint(state.pose))).toBeGreaterThan(BODY.radius - 0.001);
      route.slice(1).forEach((to, index) => {
        const from = route[index] ?? to;
        for (const share of [0.2, 0.4, 0.6, 0.8]) {
          const point: Point = [
            from[0] + (to[0] - from[0]) * share,
            from[1] + (to[1] - from[1]) * share,
          ];
          expect(clearance(point)).toBeGreaterThan(BODY.radius - 0.005);
        }
      });
    }
  });

  it('rebuilds each state from the one before and its patch', () => {
    for (const { before, result } of steps) {
      expect(applyPatch(before, JSON.parse(JSON.stringify(result.patch)))).toEqual(result.state);
    }
  });

  it('gives the same hashes in a fresh process, from the start or restored at any step', () => {
    const tails = walks.slice(0, 6).flatMap((taken) => [
      { state: null, taken },
      ...taken.map(({ before }, index) => ({
        state: before,
        taken: taken.slice(index, index + 3),
      })),
    ]);
    const cases = tails.map(({ state, taken }) => ({
      state,
      commands: taken.map(({ command }) => command),
    }));
    const script =
      "const vite = await import('vite'); await vite.runnerImport('./src/sim/testing/restore.ts');";
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
      input: JSON.stringify({ task: simulation.task, cases }),
      encoding: 'utf8',
    });
    expect(JSON.parse(output)).toEqual(
      tails.map(({ taken }) => taken.map(({ result }) => hashOf(result.state))),
    );
  });

  it('finds a plan from every state, whose first action lowers the steps to go by one', () => {
    for (const { before } of steps.filter((_, index) => index % 30 === 29)) {
      const [first, ...rest] = solve(simulation, before) ?? [];
      if (!first) throw new Error(`No plan from ${JSON.stringify(before.pose)}`);
      const result = simulation.step(before, first);
      expect(result.ok).toBe(true);
      // A new simulation and a copied state, so that nothing remembered can answer.
      expect(solve(simulate(simulation.task), structuredClone(result.state))).toEqual(rest);
    }
  });
});

describe('episodes share nothing', () => {
  it('starts alike after other episodes, and plays alike when interleaved', () => {
    const fresh = simulate(simulation.task, structuredClone(apartment));
    expect(hashOf(simulate(simulation.task).start)).toBe(hashOf(fresh.start));

    const lanes = walks.slice(0, 3).map((taken) => ({ taken, state: fresh.start }));
    for (let index = 0; index < 60; index++) {
      for (const lane of lanes) {
        const step = lane.taken[index];
        if (step) lane.state = fresh.step(lane.state, step.command).state;
        expect(hashOf(lane.state)).toBe(hashOf(step?.result.state));
      }
    }
  });
});

describe('physics moves only with an action', () => {
  it('drops to the same millimetre every time, and the object then stays put', () => {
    const holding = play(simulation, [
      'move_to counter_1',
      'pick_up cup_1',
      'move_to_room hallway',
    ]);
    const dropped = play(simulation, ['drop_held'], holding);
    expect(dropped.objects.cup_1?.spot).toEqual({
      position: [1.95, 0, 4.8],
      yaw: 90,
      room: 'hallway',
    });
    expect(play(simulation, ['drop_held', 'turn_left', 'turn_right'], holding)).toEqual(dropped);
  });
});
