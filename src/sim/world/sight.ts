/** What the agent sees and reaches. The observation and every precondition ask here. */
import { atan2, clamp } from '../geometry/angles';
import { aboutAxis, multiply, toLocal, toWorld, type Transform } from '../geometry/transform';
import {
  add,
  heading,
  onPlan,
  planDistance,
  standingPoint,
  type Point,
  type Vec3,
} from '../geometry/vector';
import { memo } from '../memo';
import { solidsOf } from '../physics/solids';
import { BODY, SMALL_OBJECT } from '../rules';
import { centreOf, sizeOf } from '../scene/bounds';
import type { Pose, Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { fixedFrame, frameOf, isShutIn, lineage } from './frames';
import type { ObjectStates, WorldState } from './state';

/** A state, in its scene and under its rules. */
export interface Situation {
  readonly scene: Scene;
  readonly state: WorldState;
  readonly range: number;
}

const GAZE_LENGTH = 30;

const cameraOf = memo((pose: Pose): Transform => ({
  position: [pose.x, BODY.eyeHeight, pose.z],
  rotation: multiply(aboutAxis('y', pose.yaw), aboutAxis('x', pose.pitch)),
}));

/** With a field of view of 90° both ways, nothing in view is further aside or above than ahead. */
function inFrustum(camera: Transform, point: Vec3): boolean {
  const [x, y, z] = toLocal(camera, point);
  return z > 0 && Math.abs(x) <= z && Math.abs(y) <= z;
}

/** Where sight lines are aimed, in the object's frame: its large shapes, and across its surface. */
const sightPoints = memo((object: SceneObject): Vec3[] => {
  const bulk = ({ halfSize: [x, y, z] }: Collider): number => x * y + y * z + z * x;
  const boxes = object.colliders.toSorted((a, b) => bulk(b) - bulk(a)).slice(0, 5);
  const spread = (make: (a: number, b: number) => Vec3): Vec3[] =>
    [-0.8, 0.8].flatMap((a) => [-0.8, 0.8].map((b) => make(a, b)));
  const { surface } = object;
  return [
    ...boxes.map((box) => box.position),
    ...boxes.slice(0, 1).flatMap((box) => {
      const [x, y, z] = box.halfSize;
      return spread((a, b) => toWorld(box, [a * x, (a * b * y) / 0.8, b * z]));
    }),
    ...(surface
      ? spread((a, b) =>
          add(surface.centre, [(a * surface.size[0]) / 2, 0.01, (b * surface.size[1]) / 2]),
        )
      : []),
  ];
});

/** An open door can also be seen and reached at the opening it leaves, so it can always be shut again. */
function framesOf(scene: Scene, objects: ObjectStates, object: SceneObject): Transform[] {
  const frame = frameOf(scene, objects, object);
  const opening =
    object.joint && objects[object.id]?.is_open ? [fixedFrame(scene, object, false)] : [];
  return frame ? [...opening, frame] : [];
}

/** From a point to the nearest point of an object in this frame, on the floor plan. */
export function distanceFrom(point: Point, object: SceneObject, frame: Transform): number {
  const { min, max } = object.bounds;
  const level = toWorld(frame, centreOf(object.bounds))[1];
  const [x, y, z] = toLocal(frame, [point[0], level, point[1]]);
  const nearest: Vec3 = [
    clamp(x, min[0], max[0]),
    clamp(y, min[1], max[1]),
    clamp(z, min[2], max[2]),
  ];
  return planDistance(point, onPlan(toWorld(frame, nearest)));
}

function distanceTo({ scene, state }: Situation, object: SceneObject): number {
  const here = standingPoint(state.pose);
  return Math.min(
    ...framesOf(scene, state.objects, object).map((frame) => distanceFrom(here, object, frame)),
  );
}

/** What lies dead ahead shows even when it is so close that its sight points are out of view. */
const gazeHit = memo(({ scene, state }: Situation) => {
  const camera = cameraOf(state.pose);
  return solidsOf(scene).firstHit(
    state.objects,
    camera.position,
    toWorld(camera, [0, 0, GAZE_LENGTH]),
  );
});

export function sees(situation: Situation, object: SceneObject): boolean {
  const { scene, state } = situation;
  if (state.holding === object.id) return true;
  if (isShutIn(scene, state.objects, object)) return false;
  const isSmall = Math.max(...sizeOf(object.bounds)) < SMALL_OBJECT.size;
  if (isSmall && distanceTo(situation, object) > SMALL_OBJECT.sightRange) return false;

  const isOwn = (hit: SceneObject | 'wall' | undefined): boolean =>
    typeof hit === 'object' && lineage(scene, hit).includes(object);
  const camera = cameraOf(state.pose);
  const shows = (point: Vec3): boolean => {
    if (!inFrustum(camera, point)) return false;
    const hit = solidsOf(scene).firstHit(state.objects, camera.position, point);
    return hit === undefined || isOwn(hit);
  };
  return (
    isOwn(gazeHit(situation)) ||
    framesOf(scene, state.objects, object).some((frame) =>
      sightPoints(object).some((point) => shows(toWorld(frame, point))),
    )
  );
}

export function isNear(situation: Situation, object: SceneObject): boolean {
  if (situation.state.holding === object.id) return true;
  return distanceTo(situation, object) <= situation.range && sees(situation, object);
}

/** The frame at which the agent aims: a door's closed one, and otherwise where the object is. */
export function aimFrame(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): Transform | undefined {
  return framesOf(scene, objects, object)[0];
}

export function aimPoint(object: SceneObject, frame: Transform): Vec3 {
  return toWorld(frame, object.surface?.centre ?? centreOf(object.bounds));
}

/** The pose at `from` that looks at a point, to the nearest degree. */
export function lookingAt(from: Point, point: Vec3): Pose {
  const yaw = Math.round(heading(from, onPlan(point))) % 360;
  const pitch = Math.round(atan2(BODY.eyeHeight - point[1], planDistance(from, onPlan(point))));
  return { x: from[0], z: from[1], yaw, pitch: pitch + 0 };
}
