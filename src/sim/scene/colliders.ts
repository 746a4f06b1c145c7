/** Colliders and bounds come from the drawn shapes, so that the picture and the simulator agree. */
import { MATERIALS } from '../catalogue/materials';
import type { Piece } from '../catalogue/pieces';
import { fromEuler, toWorld } from '../geometry/transform';
import { add, scale, subtract, type Vec3 } from '../geometry/vector';
import { boundsAround, centreOf, cornersOf, sizeOf } from './bounds';
import type { Bounds, Collider, Primitive, Shape } from './shape';

/** Points whose bounds are the shape's. */
function extremes(shape: Shape): Vec3[] {
  const around = (half: Vec3, centre: Vec3 = [0, 0, 0]): Vec3[] => [
    subtract(centre, half),
    add(centre, half),
  ];
  switch (shape.kind) {
    case 'box':
      return around(scale(shape.size, 0.5));
    case 'cylinder': {
      const radius = Math.max(shape.radius, shape.topRadius ?? 0);
      return around([radius, shape.height / 2, radius]);
    }
    case 'ellipsoid':
      return around(shape.radii);
    case 'lathe':
      return shape.profile.flatMap(([radius, y]) => around([radius, 0, radius], [0, y, 0]));
    case 'tube':
      return shape.path.flatMap((point) =>
        around([shape.radius, shape.radius, shape.radius], point),
      );
  }
}

function boxAround(piece: Piece): Collider {
  const bounds = boundsAround(extremes(piece.shape));
  const rotation = fromEuler(piece.rotation ?? [0, 0, 0]);
  return {
    position: toWorld({ position: piece.position, rotation }, centreOf(bounds)),
    rotation,
    halfSize: scale(sizeOf(bounds), 0.5),
    ...('opacity' in MATERIALS[piece.material] && { transparent: true }),
  };
}

export function collidersOf(pieces: readonly Piece[]): Collider[] {
  return pieces.filter((piece) => !piece.trim).map(boxAround);
}

export function boundsOf(pieces: readonly Piece[]): Bounds {
  return boundsAround(
    pieces
      .filter((piece) => !piece.shownWhen)
      .map(boxAround)
      .flatMap(cornersOf),
  );
}

export function primitivesOf(pieces: readonly Piece[]): Primitive[] {
  return pieces.map(({ trim: _, ...primitive }) => primitive);
}
