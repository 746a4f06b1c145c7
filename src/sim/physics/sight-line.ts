/** A segment, and where it enters boxes. Boxes come as typed arrays, since this is the innermost work of a step. */
import { rotate } from '../geometry/transform';
import type { Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';
import type { Extent } from './extent';

const UNITS: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Five numbers for each of a box's own axes: its direction, where the centre lies along it, and how far the box reaches. */
export function packBox({ position, rotation, halfSize }: Collider): number[] {
  return UNITS.flatMap((unit, index) => {
    const [x, y, z] = rotate(rotation, unit);
    return [x, y, z, x * position[0] + y * position[1] + z * position[2], halfSize[index] ?? 0];
  });
}

/** Six numbers for each. */
export function packExtents(extents: readonly Extent[]): Float64Array {
  return Float64Array.from(
    extents.flatMap(({ minX, minY, minZ, maxX, maxY, maxZ }) => [
      minX,
      maxX,
      minY,
      maxY,
      minZ,
      maxZ,
    ]),
  );
}

export function meetsPacked(extent: Extent, extents: Float64Array, index: number): boolean {
  const at = 6 * index;
  return (
    (extents[at] ?? 0) <= extent.maxX &&
    (extents[at + 1] ?? 0) >= extent.minX &&
    (extents[at + 2] ?? 0) <= extent.maxY &&
    (extents[at + 3] ?? 0) >= extent.minY &&
    (extents[at + 4] ?? 0) <= extent.maxZ &&
    (extents[at + 5] ?? 0) >= extent.minZ
  );
}

/** Keeps a division by a direction finite. */
function unlessZero(value: number): number {
  return value === 0 ? 1e-300 : value;
}

/** A reusable segment. Positions along it run from 0 to 1, and a miss is `Infinity`. */
export class SightLine {
  #x = 0.5;
  #y = 0.5;
  #z = 0.5;
  #dx = 0.5;
  #dy = 0.5;
  #dz = 0.5;
  /** The inverses of those three, since multiplying is quicker than dividing. */
  #perX = 0.5;
  #perY = 0.5;
  #perZ = 0.5;
  /** Along each axis, 1 if it falls and so meets an extent's higher side first. */
  #fallsX = 0;
  #fallsY = 0;
  #fallsZ = 0;

  aim(from: Vec3, to: Vec3): this {
    this.#x = from[0];
    this.#y = from[1];
    this.#z = from[2];
    this.#dx = unlessZero(to[0] - from[0]);
    this.#dy = unlessZero(to[1] - from[1]);
    this.#dz = unlessZero(to[2] - from[2]);
    this.#perX = 1 / this.#dx;
    this.#perY = 1 / this.#dy;
    this.#perZ = 1 / this.#dz;
    this.#fallsX = this.#dx > 0 ? 0 : 1;
    this.#fallsY = this.#dy > 0 ? 0 : 1;
    this.#fallsZ = this.#dz > 0 ? 0 : 1;
    return this;
  }

  rises(axis: number): boolean {
    return (axis === 0 ? this.#fallsX : axis === 1 ? this.#fallsY : this.#fallsZ) === 0;
  }

  /** Whether it enters one of the packed extents at or before the position `reach`. */
  meets(extents: Float64Array, index: number, reach: number): boolean {
    const at = 6 * index;
    const firstX = ((extents[at + this.#fallsX] ?? 0) - this.#x) * this.#perX;
    const lastX = ((extents[at + 1 - this.#fallsX] ?? 0) - this.#x) * this.#perX;
    const firstZ = ((extents[at + 4 + this.#fallsZ] ?? 0) - this.#z) * this.#perZ;
    const lastZ = ((extents[at + 5 - this.#fallsZ] ?? 0) - this.#z) * this.#perZ;
    const enters = firstX > firstZ ? firstX : firstZ;
    const leaves = lastX < lastZ ? lastX : lastZ;
    if (enters > leaves || enters > reach || leaves < 0) return false;
    const firstY = ((extents[at + 2 + this.#fallsY] ?? 0) - this.#y) * this.#perY;
    const lastY = ((extents[at + 3 - this.#fallsY] ?? 0) - this.#y) * this.#perY;
    return firstY <= leaves && firstY <= reach && lastY >= enters && lastY >= 0;
  }

  /**
   * The position at which it enters a packed box that is grown by `margin` on every side. A
   * negative margin shrinks it.
   */
  enters(box: readonly number[], margin: number): number {
    let enters = 0;
    let leaves = 1;
    for (let at = 0; at < 15; at += 5) {
      const x = box[at] ?? 0;
      const y = box[at + 1] ?? 0;
      const z = box[at + 2] ?? 0;
      const speed = unlessZero(x * this.#dx + y * this.#dy + z * this.#dz);
      const gap = (box[at + 3] ?? 0) - (x * this.#x + y * this.#y + z * this.#z);
      const half = (box[at + 4] ?? 0) + margin;
      const reach = speed > 0 ? half : -half;
      const first = (gap - reach) / speed;
      const last = (gap + reach) / speed;
      if (first > enters) enters = first;
      if (last < leaves) leaves = last;
      if (enters > leaves) return Infinity;
    }
    return enters;
  }
}
