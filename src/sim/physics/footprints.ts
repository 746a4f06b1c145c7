/** Obstacles to the body, as rectangles on the floor plan, indexed by a grid of squares. */
import { isUpright, rotate } from '../geometry/transform';
import { BODY } from '../rules';
import type { Collider } from '../scene/shape';
import { extentOf, joinExtents, type Extent } from './extent';

/** The side of a square, unless the plan is so large that it would have too many. */
const SQUARE = 0.125;
const MOST_ROWS = 1000;
/** The widest body that is asked about. */
const REACH = BODY.radius + 0.05;
/** Well beyond what Rapier's iterative test between a cylinder and a box can get wrong. */
const MARGIN = 0.002;

interface Footprint {
  readonly x: number;
  readonly z: number;
  /** The direction of its own x axis. */
  readonly alongX: number;
  readonly alongZ: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** Whether all of the rectangle stops the body. A tilted box only lies somewhere within its own. */
  readonly isFilled: boolean;
}

function footprintOf(box: Collider): Footprint | null {
  const { minX, minY, minZ, maxX, maxY, maxZ } = extentOf(box, 0);
  const overlap = Math.min(maxY - BODY.stepHeight, BODY.height - minY);
  if (overlap < -MARGIN) return null;
  const [x, , z] = box.position;
  const [alongX, , alongZ] = rotate(box.rotation, [1, 0, 0]);
  const [halfWidth, , halfDepth] = box.halfSize;
  return isUpright(box)
    ? { x, z, alongX, alongZ, halfWidth, halfDepth, isFilled: overlap > MARGIN }
    : {
        x,
        z,
        alongX: 1,
        alongZ: 0,
        halfWidth: (maxX - minX) / 2,
        halfDepth: (maxZ - minZ) / 2,
        isFilled: false,
      };
}

function gapTo(footprint: Footprint, x: number, z: number): number {
  const { alongX, alongZ } = footprint;
  const dx = x - footprint.x;
  const dz = z - footprint.z;
  const across = Math.abs(dx * alongX + dz * alongZ) - footprint.halfWidth;
  const deep = Math.abs(dz * alongX - dx * alongZ) - footprint.halfDepth;
  return Math.sqrt((across > 0 ? across * across : 0) + (deep > 0 ? deep * deep : 0));
}

const NOWHERE: Extent = { minX: 0, minY: 0, minZ: 0, maxX: 0, maxY: 0, maxZ: 0 };

/** What lies near a square. */
interface Square {
  readonly near: Footprint[];
  /** Whether the body is stopped all over it. */
  isBlocked: boolean;
}

export class Footprints {
  readonly #extent: Extent;
  readonly #side: number;
  readonly #rows: number;
  /** Column by column, from the extent's least corner. */
  readonly #squares: (Square | null)[];

  constructor(boxes: readonly Collider[]) {
    const filed = boxes.flatMap((box) => {
      const footprint = footprintOf(box);
      return footprint ? { footprint, extent: extentOf(box, REACH + 2 * MARGIN) } : [];
    });
    const all = filed.reduce(
      (joined, { extent }) => joinExtents(joined, extent),
      filed[0]?.extent ?? NOWHERE,
    );
    this.#extent = all;
    this.#side = Math.max(SQUARE, Math.max(all.maxX - all.minX, all.maxZ - all.minZ) / MOST_ROWS);
    this.#rows = this.#rowAt(all.maxZ) + 1;
    this.#squares = new Array<null>((this.#columnAt(all.maxX) + 1) * this.#rows).fill(null);
    for (const { footprint, extent } of filed)
      for (
        let column = this.#columnAt(extent.minX);
        column <= this.#columnAt(extent.maxX);
        column++
      )
        for (let row = this.#rowAt(extent.minZ); row <= this.#rowAt(extent.maxZ); row++)
          this.#file(footprint, column, row);
  }

  #columnAt(x: number): number {
    return Math.floor((x - this.#extent.minX) / this.#side);
  }

  #rowAt(z: number): number {
    return Math.floor((z - this.#extent.minZ) / this.#side);
  }

  #file(footprint: Footprint, column: number, row: number): void {
    const { minX, minZ } = this.#extent;
    const gap = gapTo(
      footprint,
      minX + (column + 0.5) * this.#side,
      minZ + (row + 0.5) * this.#side,
    );
    const toCorner = Math.SQRT1_2 * this.#side;
    if (gap - toCorner > REACH + 2 * MARGIN) return;
    const square = (this.#squares[column * this.#rows + row] ??= { near: [], isBlocked: false });
    square.isBlocked ||= footprint.isFilled && gap + toCorner < BODY.radius - MARGIN;
    if (!square.isBlocked) square.near.push(footprint);
  }

  /** Whether a body of this radius is clear of them all. Undefined where it is too close to call. */
  admit(x: number, z: number, radius: number): boolean | undefined {
    if (radius > REACH || radius < BODY.radius) return undefined;
    const { minX, minZ, maxX, maxZ } = this.#extent;
    if (x < minX || x > maxX || z < minZ || z > maxZ) return true;
    const square = this.#squares[this.#columnAt(x) * this.#rows + this.#rowAt(z)];
    if (!square) return true;
    if (square.isBlocked) return false;
    let isClear: true | undefined = true;
    for (const footprint of square.near) {
      const gap = gapTo(footprint, x, z) - radius;
      if (gap < -MARGIN && footprint.isFilled) return false;
      if (gap <= MARGIN) isClear = undefined;
    }
    return isClear;
  }
}
