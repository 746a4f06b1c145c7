/** What the agent sees and reaches. The observation and every precondition ask here. */
import { LRUCache } from 'lru-cache';
import { memo } from '../../base/memo';
import { atan2, clamp } from '../geometry/angles';
import type { Pose } from '../geometry/pose';
import {
  aboutAxis,
  isUpright,
  multiply,
  toLocal,
  turnedX,
  turnedZ,
  toWorld,
  upright,
  type Transform,
} from '../geometry/transform';
import {
  add,
  distanceToLine,
  heading,
  onPlan,
  planDistance,
  standingPoint,
  type Point,
  type Vec3,
} from '../geometry/vector';
import { solidsOf, type Solids } from '../physics/solids';
import { BODY, SMALL_OBJECT } from '../rules';
import { centreOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import { findObject, isShutIn, slideOf } from './frames';
import { Frustum } from './frustum';
import { layoutOf, swungBetween, type Layout } from './layout';
import { sightTargetOf, targetIn, type SightTarget } from './sight-target';
import type { ObjectStates, Spot, WorldState } from './state';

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
  if (isUpright(frame)) return distanceOnPlan(point, min, max, frame);
  const level = toWorld(frame, centreOf(object.bounds))[1];
  const local = toLocal(frame, [point[0], level, point[1]]);
  const nearest: Vec3 = [
    clamp(local[0], min[0], max[0]),
    clamp(local[1], min[1], max[1]),
    clamp(local[2], min[2], max[2]),
  ];
  return planDistance(point, onPlan(toWorld(frame, nearest)));
}

/** The same to the last digit, for an upright frame. It is the usual case, and this makes no vectors. */
function distanceOnPlan(
  point: Point,
  min: Vec3,
  max: Vec3,
  { position, rotation }: Transform,
): number {
  const sine = rotation[1];
  const cosine = rotation[3];
  const x = point[0] - position[0];
  const z = point[1] - position[2];
  const nearX = clamp(turnedX(-sine, cosine, x, z), min[0], max[0]);
  const nearZ = clamp(turnedZ(-sine, cosine, x, z), min[2], max[2]);
  const gapX = point[0] - (position[0] + turnedX(sine, cosine, nearX, nearZ));
  const gapZ = point[1] - (position[2] + turnedZ(sine, cosine, nearX, nearZ));
  return Math.sqrt(gapX * gapX + gapZ * gapZ);
}

function isWithin(here: Point, { object, frames, span }: SightTarget, metres: number): boolean {
  for (const frame of frames) {
    const isFar =
      Math.abs(frame.position[0] - here[0]) > metres + span ||
      Math.abs(frame.position[2] - here[1]) > metres + span;
    if (!isFar && distanceFrom(here, object, frame) <= metres) return true;
  }
  return false;
}

/** Tests of sight from one pose, in one state of the objects. */
class Eye {
  readonly position: Vec3;
  readonly frustum: Frustum;
  readonly #solids: Solids;
  readonly #objects: ObjectStates;
  readonly #here: Point;
  readonly #camera: Transform;
  #gazedAt: readonly SceneObject[] | undefined;

  /** `gazedAt` may be given where it is known. */
  constructor({ scene, state: { pose, objects } }: Situation, gazedAt?: readonly SceneObject[]) {
    this.position = [pose.x, BODY.eyeHeight, pose.z];
    this.#solids = solidsOf(scene);
    this.#objects = objects;
    this.#here = standingPoint(pose);
    this.#camera = {
      position: this.position,
      rotation: multiply(aboutAxis('y', pose.yaw), aboutAxis('x', pose.pitch)),
    };
    this.frustum = new Frustum(this.#camera);
    this.#gazedAt = gazedAt;
  }

  /** What lies dead ahead, and all that it is part of. It shows even when it is so close that its sight points are out of view. */
  get gazedAt(): readonly SceneObject[] {
    return (this.#gazedAt ??=
      this.#solids.firstHit(
        this.#objects,
        this.position,
        toWorld(this.#camera, [0, 0, GAZE_LENGTH]),
      ) ?? []);
  }

  /** For an object that is neither held nor shut in. */
  sees(target: SightTarget): boolean {
    const { object, centre, radius } = target;
    const { frustum } = this;
    if (frustum.nears(centre, radius)) {
      if (this.#isTooSmall(target)) return false;
      for (const point of target.points)
        if (frustum.holds(point) && this.#solids.shows(this.#objects, this.position, point, object))
          return true;
    }
    return !object.portable && this.gazedAt.includes(object) && !this.#isTooSmall(target);
  }

  #isTooSmall(target: SightTarget): boolean {
    return target.isSmall && !isWithin(this.#here, target, SMALL_OBJECT.sightRange);
  }
}

export function sees(situation: Situation, object: SceneObject): boolean {
  const { scene, state } = situation;
  if (state.holding === object.id) return true;
  return (
    !isShutIn(scene, state.objects, object) &&
    new Eye(situation).sees(sightTargetOf(scene, state.objects, object))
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

/** `isNear` for the held object, as it would be once it lay at a spot of this surface. */
export function nearOnTest(
  situation: Situation,
  object: SceneObject,
  support: SceneObject,
): (spot: Spot) => boolean {
  const { scene, state, range } = situation;
  if (support.enclosedBy && state.objects[support.enclosedBy]?.is_open !== true) return () => false;
  const eye = new Eye(situation);
  const slide = slideOf(scene, state.objects, support.id);
  return ({ position, yaw }) => {
    const frame = upright(add(position, slide), yaw);
    return (
      distanceFrom(standingPoint(state.pose), object, frame) <= range &&
      eye.sees(targetIn(object, [frame]))
    );
  };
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

const [HIDDEN, FAR, NEAR] = [0, 1, 2];

/** What one pose shows of a layout. */
interface View {
  readonly layout: Layout;
  readonly gazedAt: readonly SceneObject[];
  /** `HIDDEN`, `FAR` or `NEAR` for each of the layout's targets. */
  readonly marks: Uint8Array;
}

/** Agents stand mostly at entries and stances, so the last view from each pose is kept. */
const viewsOf = memo((_: Scene) => new LRUCache<string, View>({ max: 1024 }));

/** Takes over the marks of an earlier view from the same pose, and tests again only what may look different. */
function look(situation: Situation, layout: Layout, earlier: View | undefined): View {
  const { scene, state, range } = situation;
  const swung = earlier ? swungBetween(earlier.layout, layout) : [];
  const eye = new Eye(situation, swung.length === 0 ? earlier?.gazedAt : undefined);
  const { gazedAt } = eye;
  // Sight lines stay within the field of view, so a door outside it changes nothing.
  const sweeps = swung
    .flatMap((id) => solidsOf(scene).sweepOf(id) ?? [])
    .filter(({ centre, radius }) => eye.frustum.nears(centre, radius));
  const before = earlier?.gazedAt[0] === gazedAt[0] ? earlier?.layout.targets : undefined;
  const isSwept = ({ centre, radius }: SightTarget): boolean => {
    for (const sweep of sweeps)
      if (distanceToLine(eye.position, centre, sweep.centre) <= sweep.radius + radius) return true;
    return false;
  };

  const here = standingPoint(state.pose);
  const { targets } = layout;
  const marks = earlier?.marks ?? new Uint8Array(targets.length);
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (target && target === before?.[index] && !isSwept(target)) continue;
    if (!target || !eye.sees(target)) marks[index] = HIDDEN;
    else marks[index] = isWithin(here, target, range) ? NEAR : FAR;
  }
  return { layout, gazedAt, marks };
}

function viewOf(situation: Situation): View {
  const { scene, state, range } = situation;
  const { x, z, yaw, pitch } = state.pose;
  const key = `${x} ${z} ${yaw} ${pitch} ${range}`;
  const layout = layoutOf(scene, state.objects);
  const views = viewsOf(scene);
  const earlier = views.get(key);
  if (earlier?.layout === layout) return earlier;
  const view = look(situation, layout, earlier);
  views.set(key, view);
  return view;
}

/** `sees` and `isNear` for every object at once, in the scene's order. */
export function inView(situation: Situation): readonly ObjectInView[] {
  const { scene, state } = situation;
  const { marks } = viewOf(situation);
  const held = findObject(scene, state.holding);
  const seen: ObjectInView[] = [];
  scene.objects.forEach((object, index) => {
    if (object === held) seen.push({ object, near: true });
    else if (marks[index] !== HIDDEN) seen.push({ object, near: marks[index] === NEAR });
  });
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
