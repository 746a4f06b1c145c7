/** Where a fall ends when it is too plain to need Rapier: with nothing near, a box drops straight to the floor. */
import { isUpright, placeBox, type Transform } from '../geometry/transform';
import { quantise, type Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';
import { plainOverlap } from './overlap';

/** Rapier foresees contacts 0.2 m away, and even one that never happens can turn a fall aside. */
const BERTH = 0.25;
/** Well beyond how far a box slides or sinks as it comes to rest. */
const CREEP = 0.00005;

/** Undefined if creep could change the rounding. */
function restingAt(coordinate: number): number | undefined {
  const rounded = quantise(coordinate - CREEP);
  return rounded === quantise(coordinate + CREEP) ? rounded : undefined;
}

/** As `settle`, for a release well above the floor. Undefined where it is too close to call. */
export function plainLanding(
  box: Collider,
  release: Transform,
  obstacles: readonly Collider[],
): Vec3 | undefined {
  const { position, rotation, halfSize } = placeBox(release, box);
  const top = position[1] + halfSize[1];
  const shaft: Collider = {
    position: [position[0], top / 2, position[2]],
    rotation,
    halfSize: [halfSize[0] + BERTH, top / 2 + BERTH, halfSize[2] + BERTH],
  };
  if (!isUpright(shaft) || obstacles.some((obstacle) => plainOverlap(shaft, obstacle) !== false))
    return undefined;
  const x = restingAt(release.position[0]);
  const y = restingAt(Math.max(0, halfSize[1] - box.position[1]));
  const z = restingAt(release.position[2]);
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z];
}
