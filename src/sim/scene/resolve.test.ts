import { describe, expect, it } from 'vitest';
import { act, play, simulate } from '../testing/apartment';
import { isWalkable } from '../world/floor';
import { frameOf, getObject } from '../world/frames';
import { sizeOf } from './bounds';
import { namePlace } from './plan';
import { resolveScene } from './resolve';
import { sceneFileSchema } from './scene-file';

function square(id: string, x: number) {
  const polygon = [
    [x, 0],
    [x + 4, 0],
    [x + 4, 4],
    [x, 4],
  ];
  return { id, polygon, entry: { at: [x + 2, 2], yaw: 180 } };
}

function sceneWith(fields: object) {
  const rooms = [square('den', 0), square('hall', 4)];
  return resolveScene(
    sceneFileSchema.parse({ id: 'flat', start: 'den', rooms, objects: [], ...fields }),
  );
}

const dresser = { id: 'dresser_1', at: [2, 0.6], size: [2, 1, 0.8] };
const coin = { id: 'coin_1', at: [0, 0], scenery: true, size: [0.03, 0.004, 0.03] };

describe('a scene file', () => {
  it('takes the wall away along a join, up to the ceiling, and nowhere else', () => {
    const scene = sceneWith({ joins: [{ from: [4, 3], to: [4, 1] }] });
    expect(scene.rooms[0]?.adjacent).toEqual(['hall']);
    expect([0.5, 2, 3.5].map((z) => isWalkable(scene, [3, z], [5, z]))).toEqual([
      false,
      true,
      false,
    ]);
    const overhead = scene.walls
      .flatMap(({ primitives }) => primitives)
      .filter(({ position: [x, , z] }) => Math.abs(x - 4) < 0.1 && Math.abs(z - 2) < 1);
    expect(overhead).toEqual([]);
  });

  it('stretches furniture with its surface, and its drawers carry scenery', () => {
    const scene = sceneWith({ objects: [dresser, { ...coin, on: 'drawer_interior_1', yaw: 90 }] });
    const { bounds, surface } = getObject(scene, 'dresser_1');
    expect(sizeOf(bounds)[0]).toBeCloseTo(2);
    expect(surface?.centre[1]).toBeCloseTo(1);

    const simulation = simulate({ goal: [{ object: 'coin', visited: true }] }, scene);
    const before = play(simulation, ['move_to drawer_1']);
    expect(act(simulation, before, 'move_to coin_1').reason).toBe('not_visible');
    const after = play(simulation, ['open drawer_1'], before);
    expect(act(simulation, after, 'pick_up coin_1').reason).toBe('wrong_affordance');
    const [shut = 0, open = 0] = [before, after].map(
      ({ objects }) => frameOf(scene, objects, getObject(scene, 'coin_1'))?.position[2],
    );
    // The plain dresser's drawer comes out by 0.33.
    expect(open - shut).toBeGreaterThan(0.45);
  });

  it.each([
    [{ joins: [{ from: [0, 1], to: [0, 3] }] }, 'joins[0]: A join must run along'],
    [{ joins: [{ from: [4, 1], to: [4, 6] }] }, 'joins[0]: A join must run along'],
    [{ windows: [{ at: [2, 0], width: 1, sill: 2 }] }, 'windows[0]: The lintel'],
    [{ startAt: { at: [6, 2], yaw: 0 } }, 'startAt: It lies outside the den'],
    [{ objects: [{ ...coin, size: undefined }] }, 'size: Scenery needs a size'],
    [{ objects: [{ ...coin, id: 'cup_1' }] }, 'scenery needs another name'],
    [{ objects: [{ ...coin, style: 'coin' }] }, 'The styles of scenery are block'],
    [{ objects: [{ id: 'cup_1', at: [1, 1], elevation: 1 }] }, 'rests on the floor'],
    [
      { objects: [dresser, { ...coin, on: 'dresser_1', elevation: 1 }] },
      'surface gives the height',
    ],
  ])('is refused for %j', (fields, message) => {
    expect(() => sceneWith(fields)).toThrow(message);
  });

  it('is refused when its rooms need more walking grid than the plan has room for', () => {
    const polygon = [
      [-50, -50],
      [50, -50],
      [50, 50],
      [-50, 50],
    ];
    const rooms = ['den', 'hall', 'loft'].map((id) => ({ ...square(id, 0), polygon }));
    expect(() => sceneWith({ rooms })).toThrow(
      'rooms: The rectangles round the rooms may cover 20,000',
    );
  });
});

it("puts a room's name in its wide part, and not in a passage through its middle", () => {
  const [x, z] = namePlace([
    [0, 0],
    [4, 0],
    [4, 4],
    [2.5, 4],
    [2.5, 12],
    [1.5, 12],
    [1.5, 4],
    [0, 4],
  ]);
  expect([x, z]).toEqual([expect.closeTo(2, 0), expect.closeTo(2, 0)]);
});
