/** Where a portable object may come to rest. Wherever that is, it can be picked up again. */
import { wrapDegrees } from '../geometry/angles';
import { placeBox, toLocal, toWorld, upright } from '../geometry/transform';
import {
  add,
  ahead,
  distance,
  onPlan,
  planDistance,
  quantise,
  quantiseVector,
  standingPoint,
  subtract,
  type Point,
  type Vec3,
} from '../geometry/vector';
import { plainLanding } from '../physics/landing';
import { boxesOverlap } from '../physics/rapier';
import { settle } from '../physics/settle';
import { solidsOf } from '../physics/solids';
import { BODY } from '../rules';
import { boundsAround, boxOf, cornersOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { isShutIn, roomAt, slideOf } from './frames';
import { nearOnTest, type Situation } from './sight';
import { stanceAt } from './stance';
import { applyPatch, changing, type ObjectStates, type Spot } from './state';

export interface Rest {
  readonly on_top_of: string | null;
  readonly spot: Spot;
}

/** An object is tested this far above its support, so that resting on it is not an overlap. */
const LIFT = 0.004;

const HAND = { height: 1.1, distance: 0.45 } as const;
/** Where the hand lets go, in turn, as degrees from straight ahead. */
const RELEASE_BEARINGS = [0, 45, -45, 90, -90, 135, -135, 180];

function boxAt(object: SceneObject, { position, yaw }: Omit<Spot, 'room'>): Collider {
  return placeBox(upright(add(position, [0, LIFT, 0]), yaw), boxOf(object.bounds));
}

/** The test of whether a spot is clear of furniture with its doors closed, and of every other portable object. */
function clearanceOf(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): (spot: Spot) => boolean {
  const others: { other: SceneObject; taken: Spot; box?: Collider }[] = [];
  for (const other of scene.objects) {
    const taken = other.portable && other !== object && objects[other.id]?.spot;
    if (taken) others.push({ other, taken });
  }
  return (spot) => {
    const box = boxAt(object, spot);
    const collides = (each: (typeof others)[number]): boolean =>
      distance(each.taken.position, spot.position) < 1 &&
      boxesOverlap(box, (each.box ??= boxAt(each.other, each.taken)));
    return !others.some(collides) && solidsOf(scene).admitsBox(box);
  };
}

export function isClear(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
  spot: Spot,
): boolean {
  return clearanceOf(scene, objects, object)(spot);
}

/** Evenly spaced values from `low` to `high`, or none if that range is empty. */
function spaced(low: number, high: number): number[] {
  if (high < low) return [];
  const gaps = Math.min(16, Math.max(2, 2 * Math.ceil((high - low) / 0.06)));
  return Array.from({ length: gaps + 1 }, (_, index) => low + ((high - low) * index) / gaps);
}

/** The spots at which an object lies wholly on a surface, whether they are free or not. */
function* spotsOn(object: SceneObject, support: SceneObject): Generator<Spot, undefined> {
  if (!support.surface) return;
  const frame = upright(support.position, support.yaw);
  const { centre, size } = support.surface;
  for (const turn of [0, 90]) {
    const { min, max } = boundsAround(cornersOf(boxAt(object, { position: [0, 0, 0], yaw: turn })));
    const yaw = quantise(wrapDegrees(support.yaw + turn));
    const rows = spaced(-size[1] / 2 - min[2], size[1] / 2 - max[2]);
    for (const x of spaced(-size[0] / 2 - min[0], size[0] / 2 - max[0]))
      for (const z of rows)
        yield {
          position: quantiseVector(toWorld(frame, add(centre, [x, 0, z]))),
          yaw,
          room: support.room,
        };
  }
}

/** Whether `freeSpots` would give any. It is far quicker, since it need not rank them. */
export function hasFreeSpot(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
  support: SceneObject,
): boolean {
  return spotsOn(object, support).some(clearanceOf(scene, objects, object));
}

/** The free spots at which an object lies wholly on a surface, those nearest a point first. */
export function* freeSpots(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
  support: SceneObject,
  point?: Point,
): Generator<Spot, undefined> {
  if (!support.surface) return;
  const wanted =
    point ?? onPlan(toWorld(upright(support.position, support.yaw), support.surface.centre));
  const spots = [...spotsOn(object, support)];
  const remoteness = new Float64Array(
    spots.map(({ position }) => planDistance(onPlan(position), wanted)),
  );
  const isFree = clearanceOf(scene, objects, object);
  for (const place of leastFirst(remoteness)) {
    const spot = spots[place];
    if (spot && isFree(spot)) yield spot;
  }
}

/** The indices of some numbers, in the order of a stable sort. One of the first few nearly always serves, so those are picked out singly. */
function* leastFirst(values: Float64Array): Generator<number, undefined> {
  const rest = [...values.keys()];
  const compare = (a: number, b: number): number => (values[a] ?? 0) - (values[b] ?? 0);
  for (let picked = 0; picked < 4 && rest.length > 0; picked++) {
    const least = rest.reduce((best, index) => (compare(index, best) < 0 ? index : best));
    rest.splice(rest.indexOf(least), 1);
    yield least;
  }
  yield* rest.sort(compare);
}

function afterResting(situation: Situation, object: SceneObject, rest: Rest): Situation {
  const objects = changing(situation.state, object.id, rest);
  return { ...situation, state: applyPatch(situation.state, { holding: null, objects }) };
}

/** A free spot, by choice where the agent is looking and can reach it without moving. */
export function placeOn(
  situation: Situation,
  object: SceneObject,
  support: SceneObject,
): Rest | undefined {
  const { scene, state } = situation;
  const lookedAt = ahead(standingPoint(state.pose), state.pose.yaw, 0.9);
  const isNear = nearOnTest(situation, object, support);
  const outOfReach: Rest[] = [];
  for (const spot of freeSpots(scene, state.objects, object, support, lookedAt)) {
    const rest = { on_top_of: support.id, spot };
    if (!isNear(spot)) outOfReach.push(rest);
    else if (stanceAt(afterResting(situation, object, rest), object)) return rest;
  }
  return outOfReach.find((rest) => stanceAt(afterResting(situation, object, rest), object));
}

function surfaceUnder({ scene, state }: Situation, point: Vec3): SceneObject | undefined {
  return scene.objects.find((object) => {
    if (!object.surface || isShutIn(scene, state.objects, object)) return false;
    const frame = upright(
      add(object.position, slideOf(scene, state.objects, object.id)),
      object.yaw,
    );
    const [x, y, z] = subtract(toLocal(frame, point), object.surface.centre);
    const [width, depth] = object.surface.size;
    return Math.abs(y) < 0.01 && Math.abs(x) <= width / 2 && Math.abs(z) <= depth / 2;
  });
}

function fallFrom(situation: Situation, object: SceneObject, [x, z]: Point): Rest | undefined {
  const { scene, state } = situation;
  const { yaw } = state.pose;
  const solids = solidsOf(scene);
  const position: Vec3 = [x, HAND.height, z];
  const isBehindSomething = solids.firstHit(
    state.objects,
    [state.pose.x, HAND.height, state.pose.z],
    position,
  );
  if (isBehindSomething || !solids.admitsBox(boxAt(object, { position, yaw }))) return undefined;

  const obstacles = solids.boxesAround(state.objects, [x, HAND.height / 2, z], HAND.height);
  const fall = [boxOf(object.bounds), upright(position, yaw), obstacles] as const;
  const landed = plainLanding(...fall) ?? settle(...fall);
  const support = surfaceUnder(situation, landed);
  if (!support && landed[1] > BODY.stepHeight) return undefined;

  const closed = quantiseVector(subtract(landed, slideOf(scene, state.objects, support?.id)));
  const spot = { position: closed, yaw, room: roomAt(scene, onPlan(closed)).id };
  const rest = { on_top_of: support?.id ?? null, spot };
  const isUsable =
    isClear(scene, state.objects, object, spot) &&
    stanceAt(afterResting(situation, object, rest), object);
  return isUsable ? rest : undefined;
}

/** Lets go in front, or else beside or behind, wherever it falls on the floor or a surface. */
export function drop(situation: Situation, object: SceneObject): Rest | undefined {
  const { pose } = situation.state;
  const here = standingPoint(pose);
  const releases = RELEASE_BEARINGS.map((bearing) =>
    ahead(here, pose.yaw + bearing, HAND.distance),
  );
  for (const release of [...releases, here]) {
    const rest = fallFrom(situation, object, release);
    if (rest) return rest;
  }
  return undefined;
}
