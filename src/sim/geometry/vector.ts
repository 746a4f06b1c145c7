import { atan2, cos, sin, wrapDegrees } from './angles';

/**
 * Metres, with y up. The axes are left-handed, as in Unity: facing +z, +x is to the right.
 * A right-handed renderer must mirror one axis.
 */
export type Vec3 = readonly [x: number, y: number, z: number];

/** A place on the floor plan. */
export type Point = readonly [x: number, z: number];

/** Rounds to a thousandth: a millimetre, for a length. Never gives -0, which JSON would not keep. */
export function quantise(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function quantiseVector(vector: Vec3): Vec3 {
  return [quantise(vector[0]), quantise(vector[1]), quantise(vector[2])];
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(vector: Vec3, factor: number): Vec3 {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function distance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** From a point to the nearest point of the line that runs between two others. */
export function distanceToLine(from: Vec3, to: Vec3, point: Vec3): number {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const z = to[2] - from[2];
  const along = (point[0] - from[0]) * x + (point[1] - from[1]) * y + (point[2] - from[2]) * z;
  const share = along <= 0 ? 0 : Math.min(1, along / (x * x + y * y + z * z));
  return distance(point, [from[0] + x * share, from[1] + y * share, from[2] + z * share]);
}

export function onPlan(vector: Vec3): Point {
  return [vector[0], vector[2]];
}

export function planDistance(a: Point, b: Point): number {
  const x = a[0] - b[0];
  const z = a[1] - b[1];
  return Math.sqrt(x * x + z * z);
}

/** The point `length` metres from `from` along a heading. Yaw 0 faces +z, and yaw 90 faces +x. */
export function ahead(from: Point, yaw: number, length: number): Point {
  return [from[0] + sin(yaw) * length, from[1] + cos(yaw) * length];
}

/** The yaw that faces `to`. */
export function heading(from: Point, to: Point): number {
  return wrapDegrees(atan2(to[0] - from[0], to[1] - from[1]));
}

export function routeLength(route: readonly Point[]): number {
  return route.reduce(
    (sum, point, index) => sum + planDistance(route[index - 1] ?? point, point),
    0,
  );
}

export function standingPoint({ x, z }: { readonly x: number; readonly z: number }): Point {
  return [x, z];
}
