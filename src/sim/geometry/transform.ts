import { cos, sin } from './angles';
import type { Vec3 } from './vector';

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** A rotation followed by a move. */
export interface Transform {
  readonly position: Vec3;
  readonly rotation: Quaternion;
}

export const NO_ROTATION: Quaternion = [0, 0, 0, 1];

/** A positive turn takes y to z about x, z to x about y (which is yaw), and x to y about z. */
export function aboutAxis(axis: 'x' | 'y' | 'z', degrees: number): Quaternion {
  const along = sin(degrees / 2);
  return [
    axis === 'x' ? along : 0,
    axis === 'y' ? along : 0,
    axis === 'z' ? along : 0,
    cos(degrees / 2),
  ];
}

/** The rotation `inner`, then the rotation `outer`. */
export function multiply(outer: Quaternion, inner: Quaternion): Quaternion {
  const [ax, ay, az, aw] = outer;
  const [bx, by, bz, bw] = inner;
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

/** Angles in degrees, applied about z, then y, then x: three.js's `XYZ` order. */
export function fromEuler([x, y, z]: Vec3): Quaternion {
  return multiply(aboutAxis('x', x), multiply(aboutAxis('y', y), aboutAxis('z', z)));
}

/** The innermost function of sight. It indexes its arguments, which is far quicker than destructuring. */
function turn(
  rotation: Quaternion,
  sign: 1 | -1,
  x: number,
  y: number,
  z: number,
): [number, number, number] {
  const qx = sign * rotation[0];
  const qy = sign * rotation[1];
  const qz = sign * rotation[2];
  const qw = rotation[3];
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  return [
    x + qw * tx + qy * tz - qz * ty,
    y + qw * ty + qz * tx - qx * tz,
    z + qw * tz + qx * ty - qy * tx,
  ];
}

export function rotate(rotation: Quaternion, vector: Vec3): Vec3 {
  return turn(rotation, 1, vector[0], vector[1], vector[2]);
}

/** The x that `rotate` gives for a rotation about y, from its y and w. The terms are the same, and so is every digit. */
export function turnedX(qy: number, qw: number, x: number, z: number): number {
  return x + qw * (2 * (qy * z)) + qy * (-2 * (qy * x));
}

/** As `turnedX`. */
export function turnedZ(qy: number, qw: number, x: number, z: number): number {
  return z + qw * (-2 * (qy * x)) - qy * (2 * (qy * z));
}

/** Whether it turns about y alone. */
export function isUpright({ rotation }: Transform): boolean {
  return rotation[0] === 0 && rotation[2] === 0;
}

export function upright(position: Vec3, yaw: number): Transform {
  return { position, rotation: aboutAxis('y', yaw) };
}

export function toWorld({ position, rotation }: Transform, local: Vec3): Vec3 {
  const world = turn(rotation, 1, local[0], local[1], local[2]);
  world[0] += position[0];
  world[1] += position[1];
  world[2] += position[2];
  return world;
}

export function toLocal({ position, rotation }: Transform, world: Vec3): Vec3 {
  return turn(rotation, -1, world[0] - position[0], world[1] - position[1], world[2] - position[2]);
}

/** Where `inner`, given in `outer`'s frame, lies in the world. */
export function compose(outer: Transform, inner: Transform): Transform {
  return {
    position: toWorld(outer, inner.position),
    rotation: multiply(outer.rotation, inner.rotation),
  };
}

/** `compose` for anything that has a frame, keeping the rest of it. */
export function placeBox<Box extends Transform>(outer: Transform, box: Box): Box {
  return { ...box, ...compose(outer, box) };
}
