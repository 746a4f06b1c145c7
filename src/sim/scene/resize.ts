/** Fits an asset to a box, with its parts, joints, surfaces and light. */
import { flatParts, type Model } from '../catalogue/model';
import type { Piece } from '../catalogue/pieces';
import { fromEuler, rotate } from '../geometry/transform';
import { add, distance, subtract, type Vec3 } from '../geometry/vector';
import { centreOf, sizeOf } from './bounds';
import { boundsOf } from './colliders';
import type { Joint } from './scene';
import type { Bounds, Shape } from './shape';

function times(a: Vec3, b: Vec3): Vec3 {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

/** What is round stays round, and takes the lesser factor so as to keep within the box. */
function resizeShape(shape: Shape, factors: Vec3): Shape {
  const across = Math.min(factors[0], factors[2]);
  const least = Math.min(...factors);
  switch (shape.kind) {
    case 'box':
      return {
        ...shape,
        size: times(shape.size, factors),
        cornerRadius: (shape.cornerRadius ?? 0) * least,
      };
    case 'cylinder':
      return {
        ...shape,
        radius: shape.radius * across,
        topRadius: (shape.topRadius ?? shape.radius) * across,
        height: shape.height * factors[1],
      };
    case 'ellipsoid':
      return { ...shape, radii: times(shape.radii, factors) };
    case 'lathe':
      return { ...shape, profile: shape.profile.map(([r, y]) => [r * across, y * factors[1]]) };
    case 'tube':
      return {
        ...shape,
        path: shape.path.map((point) => times(point, factors)),
        radius: shape.radius * least,
      };
  }
}

/** Around the model and its parts, closed. */
export function outerBounds(model: Model): Bounds {
  return boundsOf([model, ...flatParts(model)].flatMap(({ pieces }) => pieces));
}

/** The box is centred over the origin. What is not given stays as the asset has it. */
export function resize(model: Model, size?: Vec3, elevation?: number): Model {
  const bounds = outerBounds(model);
  const natural = sizeOf(bounds);
  const [width, height, depth] = size ?? natural;
  const factors: Vec3 = [width / natural[0], height / natural[1], depth / natural[2]];
  const [x, , z] = centreOf(bounds);
  const move = (point: Vec3): Vec3 =>
    add(times(subtract(point, [x, bounds.min[1], z]), factors), [0, elevation ?? bounds.min[1], 0]);

  const resizePiece = (piece: Piece): Piece => {
    const turn = fromEuler(piece.rotation ?? [0, 0, 0]);
    const along = (axis: Vec3): number => distance(times(rotate(turn, axis), factors), [0, 0, 0]);
    const own: Vec3 = [along([1, 0, 0]), along([0, 1, 0]), along([0, 0, 1])];
    return { ...piece, shape: resizeShape(piece.shape, own), position: move(piece.position) };
  };
  const resizeJoint = (joint: Joint): Joint =>
    joint.kind === 'slide'
      ? { ...joint, offset: times(joint.offset, factors) }
      : { ...joint, pivot: move(joint.pivot) };
  const resizeModel = <Each extends Model & { encloses?: Model['parts'] }>(each: Each): Each => {
    const { pieces, joint, surface, light, parts, encloses } = each;
    return {
      ...each,
      pieces: pieces.map(resizePiece),
      ...(joint && { joint: resizeJoint(joint) }),
      ...(surface && {
        surface: {
          centre: move(surface.centre),
          size: [surface.size[0] * factors[0], surface.size[1] * factors[2]],
        },
      }),
      ...(light && { light: { ...light, position: move(light.position) } }),
      ...(parts && { parts: parts.map(resizeModel) }),
      ...(encloses && { encloses: encloses.map(resizeModel) }),
    };
  };
  return resizeModel(model);
}
