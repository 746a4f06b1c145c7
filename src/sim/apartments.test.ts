import { describe, expect, it } from 'vitest';
import { placeBox } from './geometry/transform';
import { scale, standingPoint } from './geometry/vector';
import { boxesOverlap } from './physics/rapier';
import { CLASS_NAMES } from './catalogue/classes';
import { AFFORDANCES, type SceneObject } from './scene/scene';
import { solve } from './solver/solver';
import { act, apartment, simulate } from './testing/apartment';
import { isOnFloor } from './world/floor';
import { fixedFrame, lineage } from './world/frames';
import { isNear } from './world/sight';

/** The state in which the solver has just gone to an object. */
function arriveAt(object: SceneObject) {
  const simulation = simulate({ goal: [{ object: object.id, visited: true }] });
  const plan = solve(simulation);
  if (!plan) throw new Error(`${object.id} cannot be reached`);
  const state = plan.reduce(
    (before, command) => simulation.step(before, command).state,
    simulation.start,
  );
  return { simulation, state };
}

describe('apartment_1', () => {
  it('has every affordance and every class of the catalogue', () => {
    expect(new Set(apartment.objects.map((object) => object.affordance))).toEqual(
      new Set(AFFORDANCES),
    );
    expect(new Set(apartment.objects.map((object) => object.class))).toEqual(new Set(CLASS_NAMES));
  });

  it('has an entry in each room that can be walked to', () => {
    expect(
      apartment.rooms.filter((room) => !isOnFloor(apartment, standingPoint(room.entry))),
    ).toEqual([]);
  });

  it('has no object that overlaps a wall or another object', () => {
    const shrunk = (object: SceneObject) =>
      object.colliders.map((box) => ({
        ...placeBox(fixedFrame(apartment, object, false), box),
        halfSize: scale(box.halfSize, 0.97),
      }));
    const bodies = [
      { id: 'wall', whole: 'wall', boxes: apartment.walls.flatMap((wall) => wall.colliders) },
      ...apartment.objects
        .filter((object) => object.class !== 'rug')
        .map((object) => ({
          id: object.id,
          whole: lineage(apartment, object).at(-1)?.id,
          boxes: shrunk(object),
          room: object.room,
        })),
    ];
    const overlaps = bodies.flatMap((a, index) =>
      bodies
        .slice(index + 1)
        .filter(
          (b) => a.whole !== b.whole && (!('room' in a) || !('room' in b) || a.room === b.room),
        )
        .filter((b) => a.boxes.some((one) => b.boxes.some((other) => boxesOverlap(one, other))))
        .map((b) => `${a.id} and ${b.id}`),
    );
    expect(overlaps).toEqual([]);
  });

  it('pitfall 10: lets every object be reached, and used and put back as it was from one pose', () => {
    const failures = apartment.objects.flatMap((object) => {
      const { id, state: flags, parent } = object;
      const { simulation, state: arrived } = arriveAt(object);
      const lines = [
        ...('is_open' in flags ? [`open ${id}`, `close ${id}`] : []),
        ...('is_on' in flags ? [`turn_on ${id}`, `turn_off ${id}`] : []),
        ...(object.portable ? [`pick_up ${id}`] : []),
        ...(object.portable && parent ? [`place_on ${parent}`, `pick_up ${id}`] : []),
      ];
      if (!isNear(simulation.situation(arrived), object)) return [`${id} is not near`];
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

  it('lets something be put on every surface, and taken off again', () => {
    const unusable = apartment.objects
      .filter((object) => object.surface)
      .filter(({ id, enclosedBy }) => {
        const goal = [
          { id: 'put', object: 'keys', [enclosedBy ? 'inside' : 'on_top_of']: id, ever: true },
          { object: 'keys', holding: true, after: ['put'] },
        ];
        return !solve(simulate({ goal }));
      });
    expect(unusable.map(({ id }) => id)).toEqual([]);
  });
});
