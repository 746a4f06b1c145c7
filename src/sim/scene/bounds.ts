import { NO_ROTATION, toWorld } from '../geometry/transform';
import { add, quantise, scale, subtract, type Vec3 } from '../geometry/vector';
import type { Bounds, Collider } from './shape';

export function boundsAround(points: readonly Vec3[]): Bounds {
  const extreme = (pick: (a: number, b: number) => number, first: number): Vec3 => {
    let [x, y, z] = [first, first, first];
    for (const point of points) {
      x = pick(x, point[0]);
      y = pick(y, point[1]);
      z = pick(z, point[2]);
    }
    return [quantise(x), quantise(y), quantise(z)];
  };
  return { min: extreme(Math.min, Infinity), max: extreme(Math.max, -Infinity) };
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
