/** The simulator's axes are left-handed. The world is drawn with z mirrored, and cameras stand outside it. */
import { MathUtils, type PerspectiveCamera, type Vector3Tuple } from 'three';
import type { Pose } from '../../sim/geometry/pose';
import { BODY, FIELD_OF_VIEW } from '../../sim/rules';
import type { Scene } from '../../sim/scene/scene';
import { extentOf } from '../../sim/geometry/extent';
import type { View } from './follow-camera';

export const MIRROR: Vector3Tuple = [1, 1, -1];

/** The angle is the height of a frame of this aspect, all of which is shown. The camera must be at its height already. */
export function setAngle(camera: PerspectiveCamera, degrees: number, aspect = 1): void {
  const halfTangent =
    Math.tan(MathUtils.degToRad(degrees / 2)) / Math.min(1, camera.aspect / aspect);
  camera.fov = 2 * MathUtils.radToDeg(Math.atan(halfTangent));
  // From far above, a near plane at arm's length would leave too little depth to keep a rug's layers apart.
  camera.near = Math.max(0.08, (camera.position.y - 3) / 4);
  camera.updateProjectionMatrix();
}

export function seeAsAgent(camera: PerspectiveCamera, { x, z, yaw, pitch }: Pose): void {
  camera.position.set(x, BODY.eyeHeight, -z);
  setAngle(camera, FIELD_OF_VIEW);
  camera.rotation.set(MathUtils.degToRad(-pitch), MathUtils.degToRad(-yaw), 0, 'YXZ');
}

export function seeFrom(camera: PerspectiveCamera, { position, focus, angle }: View): void {
  camera.position.set(position[0], position[1], -position[2]);
  setAngle(camera, angle);
  camera.lookAt(focus[0], focus[1], -focus[2]);
}

export const OVERVIEW_ANGLE = 32;
/** Seen from a corner and above, an apartment is wider than it is high. */
export const OVERVIEW_ASPECT = 1.2;

export function overviewOf(scene: Scene): {
  focus: Vector3Tuple;
  position: Vector3Tuple;
  span: number;
} {
  const {
    centre: [x, z],
    size,
  } = extentOf(scene.rooms.flatMap((room) => room.polygon));
  const span = Math.max(...size);
  return { focus: [x, 0.2, -z], position: [x + span * 0.42, span * 1.78, -z + span * 1.3], span };
}

export function seeOverview(camera: PerspectiveCamera, scene: Scene): void {
  const { position, focus } = overviewOf(scene);
  camera.position.set(...position);
  camera.lookAt(...focus);
}
