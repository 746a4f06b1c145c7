/** Whether two boxes overlap, by the separating axes of their sides. */
import { isUpright, rotate, toLocal, type Quaternion } from '../geometry/transform';
import type { Collider } from '../scene/shape';

/** Well beyond what Rapier's test between two boxes can get wrong. */
export const BOX_MARGIN = 0.002;

/** The widest gap between two boxes along the axes of the first. It is negative if there is none. */
function gapAlong(box: Collider, other: Collider): number {
  const back: Quaternion = [-box.rotation[0], -box.rotation[1], -box.rotation[2], box.rotation[3]];
  const a = rotate(back, rotate(other.rotation, [other.halfSize[0], 0, 0]));
  const b = rotate(back, rotate(other.rotation, [0, other.halfSize[1], 0]));
  const c = rotate(back, rotate(other.rotation, [0, 0, other.halfSize[2]]));
  const centre = toLocal(box, other.position);
  const gap = (axis: 0 | 1 | 2): number =>
    Math.abs(centre[axis]) -
    box.halfSize[axis] -
    Math.abs(a[axis]) -
    Math.abs(b[axis]) -
    Math.abs(c[axis]);
  return Math.max(gap(0), gap(1), gap(2));
}

/** Undefined where it is too close to call. Tilted boxes may also be apart along an axis that belongs to neither. */
export function plainOverlap(a: Collider, b: Collider): boolean | undefined {
  const gap = Math.max(gapAlong(a, b), gapAlong(b, a));
  if (gap > BOX_MARGIN) return false;
  return gap < -BOX_MARGIN && isUpright(a) && isUpright(b) ? true : undefined;
}
