import { rotate } from '../geometry/transform';
import { distance, type Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';

/** A box along the world's axes. Its fields are plain numbers, since it is read in the innermost loops. */
export interface Extent {
  readonly minX: number;
  readonly minY: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly maxZ: number;
}

export function extentOf({ position, rotation, halfSize }: Collider, margin: number): Extent {
  const a = rotate(rotation, [halfSize[0], 0, 0]);
  const b = rotate(rotation, [0, halfSize[1], 0]);
  const c = rotate(rotation, [0, 0, halfSize[2]]);
  const reach = (axis: 0 | 1 | 2): number =>
    Math.abs(a[axis]) + Math.abs(b[axis]) + Math.abs(c[axis]) + margin;
  return {
    minX: position[0] - reach(0),
    minY: position[1] - reach(1),
    minZ: position[2] - reach(2),
    maxX: position[0] + reach(0),
    maxY: position[1] + reach(1),
    maxZ: position[2] + reach(2),
  };
}

export interface Ball {
  readonly centre: Vec3;
  readonly radius: number;
}

export function ballAround({ minX, minY, minZ, maxX, maxY, maxZ }: Extent): Ball {
  const centre: Vec3 = [(minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2];
  return { centre, radius: distance(centre, [maxX, maxY, maxZ]) };
}

export function joinExtents(a: Extent, b: Extent): Extent {
  return {
    minX: Math.min(a.minX, b.minX),
    minY: Math.min(a.minY, b.minY),
    minZ: Math.min(a.minZ, b.minZ),
    maxX: Math.max(a.maxX, b.maxX),
    maxY: Math.max(a.maxY, b.maxY),
    maxZ: Math.max(a.maxZ, b.maxZ),
  };
}
