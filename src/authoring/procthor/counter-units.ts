/** ProcTHOR's counter is one object, straight or shaped like an L or a C. Ours are straight units. */
import { toWorld, upright } from '../../sim/geometry/transform';
import { onPlan, type Point, type Vec3 } from '../../sim/geometry/vector';
import { HALF_WALL } from '../../sim/scene/walls';
import type { Item } from './items';

export interface CounterUnit {
  readonly at: Point;
  readonly yaw: number;
  readonly size: Vec3;
  readonly isCorner: boolean;
}

const DEPTH = 0.6;
const LONGEST = 1.5;
/** A unit with a door and a drawer side by side cannot be narrower. */
const SHORTEST = 0.45;

/** The sides, as signs of x, from which an arm runs forward. Only the asset's id tells its shape. */
function armsOf({ assetId, size }: Item): number[] {
  if (size[0] < 2 * DEPTH || size[2] < 1.5 * DEPTH) return [];
  return /_C_/.test(assetId) ? [-1, 1] : /_L_/.test(assetId) ? [1] : [];
}

export function counterUnits(item: Item): CounterUnit[] {
  const arms = armsOf(item);
  // Its walls have no thickness, so it may fill a room from side to side.
  const width = item.size[0] - 2 * HALF_WALL;
  const depth = item.size[2] - (arms.length > 0 ? 2 * HALF_WALL : 0);
  const frame = upright([item.at[0], 0, item.at[1]], item.yaw);

  function run([x, z]: Point, turn: number, length: number, deep = DEPTH): CounterUnit[] {
    const count = Math.ceil(length / LONGEST);
    return Array.from({ length: count }, (_, index) => {
      const along = ((index + 0.5) / count - 0.5) * length;
      return {
        at: onPlan(toWorld(frame, turn === 0 ? [x + along, 0, z] : [x, 0, z + along])),
        yaw: item.yaw + turn,
        size: [length / count, item.size[1], deep],
        isCorner: length < SHORTEST,
      };
    });
  }

  if (arms.length === 0) return run([0, 0], 0, width, depth);
  const back = (DEPTH - depth) / 2;
  const sideways = (width - DEPTH) / 2;
  const middle = (-DEPTH / 2) * arms.reduce((sum, side) => sum + side);
  return [
    ...run([middle, back], 0, width - DEPTH * arms.length),
    ...arms.flatMap((side) => [
      ...run([side * sideways, back], 0, DEPTH).map((unit) => ({ ...unit, isCorner: true })),
      ...run([side * sideways, DEPTH / 2], -side * 90, depth - DEPTH),
    ]),
  ];
}
