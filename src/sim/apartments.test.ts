import { describe, expect, it } from 'vitest';
import { hashOf } from '../base/hash';
import { CLASS_NAMES } from './catalogue/classes';
import { placeBox, upright } from './geometry/transform';
import { ahead, heading, standingPoint, type Point } from './geometry/vector';
import { boxesOverlap } from './physics/rapier';
import { solidsOf } from './physics/solids';
import { boxOf } from './scene/bounds';
import { overlapsIn } from './scene/overlaps';
import { AFFORDANCES, type Scene, type SceneObject } from './scene/scene';
import { solve } from './solver/solver';
import { act, simulate } from './testing/apartment';
import { apartments } from './testing/apartments';
import { isOnFloor } from './world/floor';
import { isNear } from './world/sight';

const objects = apartments.flatMap((scene) => scene.objects);

describe('the five apartments', () => {
  it('have 4 to 8 rooms each, 30 in all, and no two the same plan', () => {
    expect(apartments.map(({ rooms }) => rooms.length).sort()).toEqual([4, 5, 6, 7, 8]);
    for (const { rooms } of apartments) {
      expect(rooms.map(({ id }) => id)).toEqual(
        expect.arrayContaining(['bedroom', 'bathroom', 'kitchen', 'living_room']),
      );
    }
    expect(
      apartments.filter(({ rooms }) => rooms.some(({ polygon }) => polygon.length > 4)),
    ).toHaveLength(4);
  });

  it('use every class of the catalogue, in at least 293 different shapes', () => {
    expect(new Set(objects.map((object) => object.class))).toEqual(new Set(CLASS_NAMES));
    expect(CLASS_NAMES.length).toBeGreaterThanOrEqual(79);
    const shapes = objects.map(({ primitives }) => hashOf(primitives.map(({ shape }) => shape)));
    expect(new Set(shapes).size).toBeGreaterThanOrEqual(293);
  });
});

/** The state in which the solver has just gone to an object. */
function arriveAt(scene: Scene, object: SceneObject) {
  const simulation = simulate({ goal: [{ object: object.id, visited: true }] }, scene);
  const state = solve(simulation)?.reduce(
    (before, command) => simulation.step(before, command).state,
    simulation.start,
  );
  return { simulation, state };
}

describe.each(apartments)('$id', (scene) => {
  const walls = scene.walls.flatMap((wall) => wall.colliders);

  it('has every affordance, and 100 objects without counting parts', () => {
    expect(new Set(scene.objects.map((object) => object.affordance))).toEqual(new Set(AFFORDANCES));
    expect(scene.objects.filter((object) => !object.partOf).length).toBeGreaterThanOrEqual(100);
  });

  it('has every entry within walking reach, and every doorway clear on both sides', () => {
    expect(
      scene.rooms
        .filter((room) => !isOnFloor(scene, standingPoint(room.entry)))
        .map(({ id }) => id),
    ).toEqual([]);
    const blocked = scene.walls.flatMap(({ openings, inward }) =>
      openings.filter(({ kind, from, to }) => {
        const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
        const before = ahead(middle, heading([0, 0], inward), 0.25);
        return (
          kind === 'doorway' &&
          ![middle, before].every((point) => solidsOf(scene).admitsBody(point, 0.15))
        );
      }),
    );
    expect(scene.walls.flatMap(({ openings }) => openings)).toContainEqual(
      expect.objectContaining({ kind: 'doorway' }),
    );
    expect(blocked).toEqual([]);
  });

  it('has nothing that floats: it stands on something, or hangs from a wall or the ceiling', () => {
    const floating = scene.objects.filter((object) => {
      const { partOf, position, yaw, bounds } = object;
      const touchesWall = () => {
        const box = placeBox(upright(position, yaw), boxOf(bounds));
        const [x, y, z] = box.halfSize;
        return walls.some((wall) =>
          boxesOverlap({ ...box, halfSize: [x * 0.97, y, z + 0.04] }, wall),
        );
      };
      return (
        !partOf &&
        Math.abs(bounds.min[1]) > 0.012 &&
        position[1] + bounds.max[1] < scene.height - 0.02 &&
        !touchesWall()
      );
    });
    expect(floating.map(({ id }) => id)).toEqual([]);
  });

  it('has no object that overlaps a wall or another object', () => {
    expect([...overlapsIn(scene)]).toEqual([]);
  });

  it('lets every object be reached, and used and put back as it was from one pose', () => {
    const failures = scene.objects.flatMap((object) => {
      const { id, state: flags, parent } = object;
      const { simulation, state: arrived } = arriveAt(scene, object);
      if (!arrived || !isNear(simulation.situation(arrived), object))
        return [`${id} cannot be reached`];
      const lines = [
        ...('is_open' in flags ? [`open ${id}`, `close ${id}`] : []),
        ...('is_on' in flags ? [`turn_on ${id}`, `turn_off ${id}`] : []),
        ...(object.portable ? [`pick_up ${id}`] : []),
        ...(object.portable && parent ? [`place_on ${parent}`, `pick_up ${id}`] : []),
      ];
      let state = arrived;
      for (const line of lines) {
        const result = act(simulation, state, line);
        if (!result.ok) return [`${id}: ${line}: ${result.message}`];
        state = result.state;
      }
      return [];
    });
    expect(failures).toEqual([]);
  });

  it('lets something be put on every surface and taken off again, and every container be filled', () => {
    const goals = scene.objects.flatMap(({ id, surface, enclosedBy, state }) => {
      const put = {
        id: 'put',
        object: 'keys',
        [enclosedBy ? 'inside' : 'on_top_of']: id,
        ever: true,
      };
      if (surface) return [{ id, goal: [put, { object: 'keys', holding: true, after: ['put'] }] }];
      return 'is_filled' in state ? [{ id, goal: [{ object: id, is_filled: true }] }] : [];
    });
    expect(
      goals.filter(({ goal }) => !solve(simulate({ goal }, scene))).map(({ id }) => id),
    ).toEqual([]);
  });
});
