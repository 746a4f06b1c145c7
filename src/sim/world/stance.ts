import type { Transform } from '../geometry/transform';
import { ahead, onPlan, planDistance, type Point } from '../geometry/vector';
import { memo } from '../memo';
import { sizeOf } from '../scene/bounds';
import type { Pose, Scene, SceneObject } from '../scene/scene';
import { floorOf } from './floor';
import { findObject, roomOf, supportOf } from './frames';
import { aimFrame, aimPoint, distanceFrom, isNear, lookingAt, type Situation } from './sight';

/** Far enough to be clear of a cupboard's door, and to have the object's surroundings in view. */
const COMFORTABLE = 0.8;
const MOST_RANKINGS = 2000;

const rankingsOf = memo((_: Scene) => new Map<string, readonly Point[]>());

/** The places in its room from which an object is in range: first those in front, at arm's length. */
function rankPlaces(
  { scene, state, range }: Situation,
  object: SceneObject,
  frame: Transform,
): Point[] {
  const room = roomOf(state.objects, object);
  const centre = onPlan(aimPoint(object, frame));
  const facing = object.portable ? findObject(scene, supportOf(state.objects, object)) : object;
  const [width, , depth] = sizeOf(object.bounds);
  const front = facing ? ahead(centre, facing.yaw, depth / 2 + COMFORTABLE) : centre;
  return floorOf(scene)
    .filter(
      (cell) => cell.room === room && planDistance(cell.point, centre) < range + width + depth,
    )
    .map(({ point }) => ({ point, gap: distanceFrom(point, object, frame) }))
    .filter(({ gap }) => gap <= range)
    .map(({ point, gap }) => ({
      point,
      cost: Math.abs(gap - COMFORTABLE) + planDistance(point, front) / 2,
    }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ point }) => point);
}

/** Where `move_to` ends, if anywhere. It does not depend on where the agent stands now. */
export function stanceAt(situation: Situation, object: SceneObject): Pose | undefined {
  const { scene, state, range } = situation;
  const frame = aimFrame(scene, state.objects, object);
  if (!frame) return undefined;

  const rankings = rankingsOf(scene);
  const key = JSON.stringify([object.id, frame, range, supportOf(state.objects, object)]);
  const places = rankings.get(key) ?? rankPlaces(situation, object, frame);
  if (rankings.size >= MOST_RANKINGS) rankings.clear();
  rankings.set(key, places);

  const target = aimPoint(object, frame);
  for (const place of places) {
    const pose = lookingAt(place, target);
    if (isNear({ scene, range, state: { ...state, pose } }, object)) return pose;
  }
  return undefined;
}
