import RAPIER from '@dimforge/rapier3d-compat';
import type { Quaternion } from '../geometry/transform';
import { distance, type Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';
import { plainOverlap } from './overlap';

export { RAPIER };

const ORIGIN: Vec3 = [0, 0, 0];
/** Boxes whose enclosing balls are this far apart are apart in Rapier's single precision too. */
const TOLERANCE = 0.001;

let loading: Promise<void> | undefined;

/** Must have finished before anything is simulated. */
export function loadPhysics(): Promise<void> {
  return (loading ??= RAPIER.init());
}

export function vector([x, y, z]: Vec3): RAPIER.Vector {
  return { x, y, z };
}

export function rotation([x, y, z, w]: Quaternion): RAPIER.Rotation {
  return { x, y, z, w };
}

export function describeBox(box: Collider): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(...box.halfSize)
    .setTranslation(...box.position)
    .setRotation(rotation(box.rotation));
}

export function boxesOverlap(a: Collider, b: Collider): boolean {
  const reach = distance(a.halfSize, ORIGIN) + distance(b.halfSize, ORIGIN);
  if (distance(a.position, b.position) > reach + TOLERANCE) return false;
  return plainOverlap(a, b) ?? overlapInRapier(a, b);
}

export function overlapInRapier(a: Collider, b: Collider): boolean {
  return new RAPIER.Cuboid(...a.halfSize).intersectsShape(
    vector(a.position),
    rotation(a.rotation),
    new RAPIER.Cuboid(...b.halfSize),
    vector(b.position),
    rotation(b.rotation),
  );
}
