/** An arm of two telescopic links, since the agent reaches further than a small robot's arm is long. */
import { Vector3 } from 'three';
import { atan2 } from '../../sim/geometry/angles';
import {
  aboutAxis,
  compose,
  multiply,
  toWorld,
  type Quaternion,
  type Transform,
} from '../../sim/geometry/transform';
import { add, distance, scale, subtract, type Vec3 } from '../../sim/geometry/vector';

/** The sign of x on that side of the body. */
export type Side = -1 | 1;

/** A link is three tubes of this length, one inside the other. */
export const TUBE = 0.27;
const LONGEST_LINK = 2.9 * TUBE;
/** From the wrist to the point between the fingers. */
export const GRIPPER_LENGTH = 0.12;
/** The most of its links' length that an arm spans, so that its elbow stays bent. */
const STRAIGHTEST = 0.985;

export interface Arm {
  readonly shoulder: Vec3;
  readonly elbow: Vec3;
  readonly wrist: Vec3;
  /** At the point between the fingers, which point along z. */
  readonly gripper: Transform;
  /** Between the fingers, in metres. */
  readonly gap: number;
}

/** In the body's frame. */
export function shoulderOf(side: Side): Vec3 {
  return [side * 0.175, 1.17, 0];
}

/** The rotation that takes z to this direction, with no roll. */
export function pointing([x, y, z]: Vec3): Quaternion {
  return multiply(aboutAxis('y', atan2(x, z)), aboutAxis('x', atan2(-y, Math.hypot(x, z))));
}

/** Puts the gripper at `goal`, or as near as it reaches. `goal` is in the body's frame, and the arm in the world's. */
export function armTo(body: Transform, side: Side, goal: Transform, gap: number): Arm {
  const shoulder = shoulderOf(side);
  const wanted = toWorld(goal, [0, 0, -GRIPPER_LENGTH]);
  const way = new Vector3(...subtract(wanted, shoulder));
  way.clampLength(0, 2 * LONGEST_LINK * STRAIGHTEST);
  const wrist = add(shoulder, way.toArray());
  const half = distance(shoulder, wrist) / 2;
  const link = Math.max(TUBE, half / STRAIGHTEST);
  // The elbow points down and back. Outwards, it would brush door frames.
  const bend = new Vector3(0, -0.7, -0.7)
    .projectOnPlane(way)
    .setLength(Math.sqrt(link * link - half * half));
  const elbow = add(add(shoulder, scale(way.toArray(), 0.5)), bend.toArray());
  return {
    shoulder: toWorld(body, shoulder),
    elbow: toWorld(body, elbow),
    wrist: toWorld(body, wrist),
    gripper: compose(body, { ...goal, position: add(goal.position, subtract(wrist, wanted)) }),
    gap,
  };
}
