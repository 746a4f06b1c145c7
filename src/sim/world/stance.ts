import { memo } from '../../base/memo';
import type { Pose } from '../geometry/pose';
import type { Transform } from '../geometry/transform';
import { ahead, onPlan, planDistance, type Point } from '../geometry/vector';
import { sizeOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import { floorOf } from './floor';
import { findObject, roomOf, supportOf } from './frames';
import { aimFrame, aimPoint, distanceFrom, isNear, lookingAt, type Situation } from './sight';

/** The preferred distance from an object: clear of a cupboard's door, and with the object's surroundings in view. */
const COMFORTABLE = 0.8;

/** One of the first few places nearly always serves, so they are ranked in bands of cost, each only when it is needed. */
const BANDS = [0.15, 0.5, Infinity];

/** Each room's cells, in runs of one x, in the floor's order. */
const columnsByRoom = memo((scene: Scene) => {
  const byRoom = Map.groupBy(floorOf(scene), ({ room }): string | null => room);
  return new Map(
    [...byRoom].map(([room, cells]) => [
      room,
      [
        ...Map.groupBy(
          cells.map(({ point }) => point),
          ([x]) => x,
        ),
      ].map(([x, points]) => ({ x, points })),
    ]),
  );
});

/** The places in its room from which an object is in range: first those in front, at arm's length. */
function* rankPlaces(
  { scene, state, range }: Situation,
  object: SceneObject,
  frame: Transform,
): Generator<Point> {
  const columns = columnsByRoom(scene).get(roomOf(state.objects, object)) ?? [];
  const centre = onPlan(aimPoint(object, frame));
  const facing = object.portable ? findObject(scene, supportOf(state.objects, object)) : object;
  const [width, , depth] = sizeOf(object.bounds);
  const front = facing ? ahead(centre, facing.yaw, depth / 2 + COMFORTABLE) : centre;
  const furthest = range + width + depth;

  const placesCosting = (least: number, most: number): { point: Point; cost: number }[] => {
    const places: { point: Point; cost: number }[] = [];
    for (const { x, points } of columns) {
      if (Math.abs(x - front[0]) / 2 > most || Math.abs(x - centre[0]) > furthest) continue;
      for (const point of points) {
        const detour = planDistance(point, front) / 2;
        if (detour >= most || planDistance(point, centre) >= furthest) continue;
        const gap = distanceFrom(point, object, frame);
        const cost = Math.abs(gap - COMFORTABLE) + detour;
        if (gap <= range && cost >= least && cost < most) places.push({ point, cost });
      }
    }
    return places.sort((a, b) => a.cost - b.cost);
  };
  for (const [band, most] of BANDS.entries())
    for (const { point } of placesCosting(BANDS[band - 1] ?? 0, most)) yield point;
}

/** Where `move_to` ends, if anywhere. It does not depend on where the agent stands now. */
export function stanceAt(situation: Situation, object: SceneObject): Pose | undefined {
  const { scene, state, range } = situation;
  const frame = aimFrame(scene, state.objects, object);
  if (!frame) return undefined;

  const target = aimPoint(object, frame);
  for (const place of rankPlaces(situation, object, frame)) {
    const pose = lookingAt(place, target);
    if (isNear({ scene, range, state: { ...state, pose } }, object)) return pose;
  }
  return undefined;
}
