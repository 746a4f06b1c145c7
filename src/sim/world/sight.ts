/** What the agent sees and reaches. The observation and every precondition ask here. */
import { atan2, clamp } from '../geometry/angles';
import type { Pose } from '../geometry/pose';
import { aboutAxis, multiply, toLocal, toWorld, type Transform } from '../geometry/transform';
import {
  heading,
  onPlan,
  planDistance,
  standingPoint,
  type Point,
  type Vec3,
} from '../geometry/vector';
import { solidsOf } from '../physics/solids';
import { BODY, SMALL_OBJECT } from '../rules';
import { centreOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import { isShutIn } from './frames';
import { Frustum } from './frustum';
import { exposedTargets, sightTargetOf, type SightTarget } from './sight-target';
import type { ObjectStates, WorldState } from './state';

/** A state, in its scene and under its rules. */
export interface Situation {
  readonly scene: Scene;
  readonly state: WorldState;
  readonly range: number;
}

const GAZE_LENGTH = 30;

/** From a point to the nearest point of an object in this frame, on the floor plan. */
export function distanceFrom(point: Point, object: SceneObject, frame: Transform): number {
  const { min, max } = object.bounds;
  const level = toWorld(frame, centreOf(object.bounds))[1];
  const local = toLocal(frame, [point[0], level, point[1]]);
  const nearest: Vec3 = [
    clamp(local[0], min[0], max[0]),
    clamp(local[1], min[1], max[1]),
    clamp(local[2], min[2], max[2]),
  ];
  return planDistance(point, onPlan(toWorld(frame, nearest)));
}

function isWithin(here: Point, { object, frames, span }: SightTarget, metres: number): boolean {
  const isFar = ({ position }: Transform): boolean =>
    Math.abs(position[0] - here[0]) > metres + span ||
    Math.abs(position[2] - here[1]) > metres + span;
  if (frames.every(isFar)) return false;
  return frames.some((frame) => distanceFrom(here, object, frame) <= metres);
}

/** The test of whether an object that nothing shuts in is seen. */
function visibilityTest({
  scene,
  state: { pose, objects, holding },
}: Situation): (target: SightTarget) => boolean {
  const solids = solidsOf(scene);
  const here = standingPoint(pose);
  const camera: Transform = {
    position: [pose.x, BODY.eyeHeight, pose.z],
    rotation: multiply(aboutAxis('y', pose.yaw), aboutAxis('x', pose.pitch)),
  };
  const frustum = new Frustum(camera);
  // What lies dead ahead shows even when it is so close that its sight points are out of view.
  const gazedAt =
    solids.firstHit(objects, camera.position, toWorld(camera, [0, 0, GAZE_LENGTH])) ?? [];

  return (target) => {
    const { object } = target;
    if (holding === object.id) return true;
    const isAhead = gazedAt.includes(object);
    if (!isAhead && !frustum.nears(target.centre, target.radius)) return false;
    if (target.isSmall && !isWithin(here, target, SMALL_OBJECT.sightRange)) return false;
    if (isAhead) return true;
    for (const point of target.points)
      if (frustum.holds(point) && solids.shows(objects, camera.position, point, object))
        return true;
    return false;
  };
}

export function sees(situation: Situation, object: SceneObject): boolean {
  const { scene, state } = situation;
  if (state.holding === object.id) return true;
  return (
    !isShutIn(scene, state.objects, object) &&
    visibilityTest(situation)(sightTargetOf(scene, state.objects, object))
  );
}

function isInRange({ state, range }: Situation, target: SightTarget): boolean {
  return state.holding === target.object.id || isWithin(standingPoint(state.pose), target, range);
}

export function isNear(situation: Situation, object: SceneObject): boolean {
  const { scene, state } = situation;
  return (
    isInRange(situation, sightTargetOf(scene, state.objects, object)) && sees(situation, object)
  );
}

/** The distance that `near` is judged by. It is 0 for the held object. */
export function distanceTo({ scene, state }: Situation, object: SceneObject): number {
  if (state.holding === object.id) return 0;
  const { frames } = sightTargetOf(scene, state.objects, object);
  return Math.min(...frames.map((frame) => distanceFrom(standingPoint(state.pose), object, frame)));
}

export interface ObjectInView {
  readonly object: SceneObject;
  readonly near: boolean;
}

/** The last answer for each pose, since many steps change nothing that is seen. */
const lastSeen = new WeakMap<Pose, Situation & { readonly seen: readonly ObjectInView[] }>();

/** `sees` and `isNear` for every object at once, in the scene's order. */
export function inView(situation: Situation): readonly ObjectInView[] {
  const { scene, range, state } = situation;
  const last = lastSeen.get(state.pose);
  const isSame = last?.state.objects === state.objects && last.state.holding === state.holding;
  if (isSame && last.scene === scene && last.range === range) return last.seen;
  const seen = exposedTargets(scene, state.objects)
    .filter(visibilityTest(situation))
    .map((target) => ({ object: target.object, near: isInRange(situation, target) }));
  lastSeen.set(state.pose, { ...situation, seen });
  return seen;
}

/** The frame at which the agent aims: a door's closed one, and otherwise where the object is. */
export function aimFrame(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): Transform | undefined {
  return sightTargetOf(scene, objects, object).frames[0];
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
