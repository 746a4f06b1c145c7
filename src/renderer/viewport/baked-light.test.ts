import { expect, it } from 'vitest';
import type { Vec3 } from '../../sim/geometry/vector';
import { apartment } from '../../sim/testing/apartment';
import { getObject } from '../../sim/world/frames';
import { BakedLight, type CellLight } from './baked-light';
import { cellAt, voxelsOf } from './voxels';

const baked = new BakedLight(apartment);
const byDay = baked.under([]);

/** On a surface that faces up. */
function lightAt({ ambient, direct }: CellLight, point: Vec3): number {
  const [x, y, z] = cellAt(baked.voxels, point);
  const [width, height] = baked.voxels.size;
  const at = 4 * (x + width * (y + height * z));
  return (ambient[at] ?? NaN) + (ambient[at + 2] ?? NaN) + Math.max(0, direct[at + 1] ?? NaN);
}

it('is brighter by a window than far from one, and darker under a table than on it', () => {
  expect(lightAt(byDay, [10, 0.8, 4.85])).toBeGreaterThan(2 * lightAt(byDay, [1, 0.8, 4.85]));
  const [x, , z] = getObject(apartment, 'coffee_table_1').position;
  expect(lightAt(byDay, [x, 0.15, z])).toBeLessThan(0.6 * lightAt(byDay, [x, 0.6, z]));
  expect([byDay.ambient, byDay.direct].every((field) => field.every(Number.isFinite))).toBe(true);
});

it('lights the room of a lamp that is on, and not what is behind its walls', () => {
  const lit = baked.under([getObject(apartment, 'ceiling_lamp_1')]);
  const gain = (point: Vec3): number => lightAt(lit, point) / lightAt(byDay, point);
  expect(gain([3, 0.8, 4.85])).toBeGreaterThan(3);
  expect(gain([4.8, 1.8, 2])).toBeLessThan(1.25);
});

it('takes larger cells for a house of a hundred times the area', () => {
  const rooms = apartment.rooms.map((room) => ({
    ...room,
    polygon: room.polygon.map(([x, z]) => [10 * x, 10 * z] as const),
  }));
  expect(voxelsOf({ ...apartment, rooms }).clear.length).toBeLessThan(500_000);
});
