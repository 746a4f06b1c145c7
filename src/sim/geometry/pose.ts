import { clamp, wrapDegrees } from './angles';
import { quantise } from './vector';

/** Yaw 0 faces +z and grows to the right. Positive pitch looks down. Both are in degrees. */
export interface Pose {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
}

/** As the state keeps it: quantised, with yaw from 0 up to 360 and pitch from -90 to 90. */
export function normalPose({ x, z, yaw, pitch }: Pose): Pose {
  return {
    x: quantise(x),
    z: quantise(z),
    yaw: quantise(wrapDegrees(yaw)) % 360,
    pitch: quantise(clamp(pitch, -90, 90)),
  };
}
