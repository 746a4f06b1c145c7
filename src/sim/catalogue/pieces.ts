/** The shape builders that assets are made from. Boxes and cylinders are placed by the middle of their base. */
import type { Point, Vec3 } from '../geometry/vector';
import type { Primitive } from '../scene/shape';
import type { MaterialName } from './materials';

export interface Piece extends Primitive {
  readonly material: MaterialName;
  readonly materialWhenOn?: MaterialName;
  /** Too slight to stop a body or a sight line: a handle, a cable, a leaf. */
  readonly trim?: true;
}

const ORIGIN: Vec3 = [0, 0, 0];

export function box(material: MaterialName, size: Vec3, [x, y, z] = ORIGIN, round = 0.004): Piece {
  const cornerRadius = Math.min(round, ...size.map((side) => side / 2));
  return {
    shape: { kind: 'box', size, cornerRadius },
    position: [x, y + size[1] / 2, z],
    material,
  };
}

export function cylinder(
  material: MaterialName,
  radius: number,
  height: number,
  [x, y, z] = ORIGIN,
  topRadius = radius,
): Piece {
  const shape = { kind: 'cylinder', radius, topRadius, height } as const;
  return { shape, position: [x, y + height / 2, z], material };
}

/** A flat cylinder that faces the front, placed by its centre: a knob, a dial, a porthole. */
export function disc(material: MaterialName, radius: number, depth: number, centre: Vec3): Piece {
  const shape = { kind: 'cylinder', radius, height: depth } as const;
  return { shape, position: centre, rotation: [90, 0, 0], material };
}

export function ellipsoid(material: MaterialName, radii: Vec3, centre: Vec3): Piece {
  return { shape: { kind: 'ellipsoid', radii }, position: centre, material };
}

/** The profile is written flat, as radius, y, radius, y and so on. */
export function lathe(material: MaterialName, flat: readonly number[], position = ORIGIN): Piece {
  const profile = flat.flatMap((radius, index): Point[] =>
    index % 2 === 0 ? [[radius, flat[index + 1] ?? 0]] : [],
  );
  return { shape: { kind: 'lathe', profile }, position, material };
}

export function tube(material: MaterialName, radius: number, ...path: Vec3[]): Piece {
  return { shape: { kind: 'tube', path, radius }, position: ORIGIN, material, trim: true };
}

export function trim(piece: Piece): Piece {
  return { ...piece, trim: true };
}

export function tilted(piece: Piece, rotation: Vec3): Piece {
  return { ...piece, rotation };
}

export function glowing(piece: Piece, materialWhenOn: MaterialName): Piece {
  return { ...piece, materialWhenOn };
}

export function shownWhen(flag: 'is_on' | 'is_filled', piece: Piece): Piece {
  return { ...piece, shownWhen: flag, trim: true };
}

/** The small light that shows an appliance is on. */
export function pilot(centre: Vec3, radius = 0.012): Piece {
  return trim(glowing(disc('grey_plastic', radius, 0.006, centre), 'pilot_light'));
}

/** One for each side, given as -1 and 1. */
export function bothSides(make: (side: number) => Piece | readonly Piece[]): Piece[] {
  return [-1, 1].flatMap(make);
}

/** `count` of them, given their index and a place from -0.5 to 0.5. */
export function row(count: number, make: (along: number, index: number) => Piece): Piece[] {
  return Array.from({ length: count }, (_, index) => make((index + 0.5) / count - 0.5, index));
}

/** Four tapered legs whose centres span this width and depth. */
export function legs(
  material: MaterialName,
  [width, height, depth]: Vec3,
  radius = 0.022,
): Piece[] {
  return bothSides((x) =>
    bothSides((z) =>
      cylinder(material, radius * 0.65, height, [(x * width) / 2, 0, (z * depth) / 2], radius),
    ),
  );
}
