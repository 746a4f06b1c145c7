import { NO_ROTATION, toWorld } from '../geometry/transform';
import { add, quantise, scale, subtract, type Vec3 } from '../geometry/vector';
import type { Bounds, Collider } from './shape';

export function boundsAround(points: readonly Vec3[]): Bounds {
  const extreme = (pick: (...values: number[]) => number): Vec3 => {
    const along = (axis: 0 | 1 | 2): number =>
      quantise(pick(...points.map((point) => point[axis])));
    return [along(0), along(1), along(2)];
  };
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

export function centreOf({ min, max }: Bounds): Vec3 {
  return scale(add(min, max), 0.5);
}

export function sizeOf({ min, max }: Bounds): Vec3 {
  return subtract(max, min);
}

export function boxOf(bounds: Bounds): Collider {
  return {
    position: centreOf(bounds),
    rotation: NO_ROTATION,
    halfSize: scale(sizeOf(bounds), 0.5),
  };
}

export function cornersOf(box: Collider): Vec3[] {
  const [x, y, z] = box.halfSize;
  return [-x, x].flatMap((a) =>
    [-y, y].flatMap((b) => [-z, z].map((c) => toWorld(box, [a, b, c]))),
  );
}

/** The area that an object covers, in square metres. */
export function footprintOf({ bounds: { min, max } }: { readonly bounds: Bounds }): number {
  return (max[0] - min[0]) * (max[2] - min[2]);
}
