/** Objects that take up the same space. The simulator can play such a scene, but one may hide the other. */
import { placeBox, upright } from '../geometry/transform';
import { distance, type Vec3 } from '../geometry/vector';
import { boxesOverlap } from '../physics/rapier';
import { wholeOf } from '../world/frames';
import { boundsAround, boxOf, centreOf, cornersOf } from './bounds';
import type { Scene, SceneObject } from './scene';
import type { Collider } from './shape';

export interface Overlap {
  readonly object: string;
  /** An object that is listed before it, or null for a wall. */
  readonly other: string | null;
}

interface Body {
  readonly whole: SceneObject;
  readonly boxes: readonly Collider[];
  /** The ball around its boxes. */
  readonly centre: Vec3;
  readonly radius: number;
}

/** Boxes lose this much on every side, so that what only touches does not overlap. */
const TOUCH = 0.003;

function boxesOf({ colliders, bounds, position, yaw }: SceneObject): Collider[] {
  const less = (half: number): number => Math.max(half - TOUCH, half / 4);
  return (colliders.length > 0 ? colliders : [boxOf(bounds)]).map((box) => {
    const [x, y, z] = box.halfSize;
    return { ...placeBox(upright(position, yaw), box), halfSize: [less(x), less(y), less(z)] };
  });
}

/** Furniture and walls stand on a rug. */
function isRug({ whole }: Body): boolean {
  return whole.class === 'rug';
}

function bodyOf(whole: SceneObject, parts: readonly SceneObject[]): Body {
  const boxes = parts.flatMap(boxesOf);
  const bounds = boundsAround(boxes.flatMap(cornersOf));
  return { whole, boxes, centre: centreOf(bounds), radius: distance(bounds.min, bounds.max) / 2 };
}

function meet(ours: readonly Collider[], theirs: readonly Collider[]): boolean {
  return ours.some((one) => theirs.some((other) => boxesOverlap(one, other)));
}

function clash(a: Body, b: Body): boolean {
  if (isRug(a) !== isRug(b)) return false;
  return distance(a.centre, b.centre) <= a.radius + b.radius && meet(a.boxes, b.boxes);
}

/** At most one for each object, in the scene's order. Parts go by their furniture. Physics must be loaded. */
export function* overlapsIn(scene: Scene): Generator<Overlap> {
  const earlier: Body[] = [];
  for (const [whole, parts] of Map.groupBy(scene.objects, (object) => wholeOf(scene, object))) {
    const body = bodyOf(whole, parts);
    const other = earlier.find((each) => clash(body, each));
    const walls = scene.walls.filter(({ room }) => room === whole.room);
    if (other) yield { object: whole.id, other: other.whole.id };
    else if (!isRug(body) && walls.some(({ colliders }) => meet(body.boxes, colliders)))
      yield { object: whole.id, other: null };
    earlier.push(body);
  }
}
