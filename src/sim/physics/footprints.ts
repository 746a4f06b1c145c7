/** Obstacles to the body, as rectangles on the floor plan, indexed by a grid of squares. */
import { rotate } from '../geometry/transform';
import { BODY } from '../rules';
import type { Collider } from '../scene/shape';
import { extentOf } from './extent';

const SQUARE = 0.25;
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
  return box.rotation[0] === 0 && box.rotation[2] === 0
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

function squareAt(x: number, z: number): number {
  return Math.floor(x / SQUARE) * 4096 + Math.floor(z / SQUARE);
}

export class Footprints {
  readonly #bySquare = new Map<number, Footprint[]>();

  constructor(boxes: readonly Collider[]) {
    for (const box of boxes) {
      const footprint = footprintOf(box);
      if (!footprint) continue;
      const { minX, minZ, maxX, maxZ } = extentOf(box, REACH + 2 * MARGIN);
      for (let x = Math.floor(minX / SQUARE) * SQUARE; x <= maxX; x += SQUARE) {
        for (let z = Math.floor(minZ / SQUARE) * SQUARE; z <= maxZ; z += SQUARE) {
          const filed = this.#bySquare.get(squareAt(x, z));
          if (filed) filed.push(footprint);
          else this.#bySquare.set(squareAt(x, z), [footprint]);
        }
      }
    }
  }

  /** Whether a body of this radius is clear of them all. Undefined where it is too close to call. */
  admit(x: number, z: number, radius: number): boolean | undefined {
    if (radius > REACH) return undefined;
    const near = this.#bySquare.get(squareAt(x, z));
    if (!near) return true;
    let isClear: true | undefined = true;
    for (const footprint of near) {
      const gap = gapTo(footprint, x, z) - radius;
      if (gap < -MARGIN && footprint.isFilled) return false;
      if (gap <= MARGIN) isClear = undefined;
    }
    return isClear;
  }
}
