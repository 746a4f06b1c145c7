/** Where things are in a given state. The simulator and the viewport both place objects with this. */
import { memo } from '../../base/memo';
import { contains, distanceToPolygon } from '../geometry/polygon';
import {
  aboutAxis,
  compose,
  NO_ROTATION,
  rotate,
  upright,
  type Transform,
} from '../geometry/transform';
import { add, scale, subtract, type Point, type Vec3 } from '../geometry/vector';
import type { Joint, Room, Scene, SceneObject } from '../scene/scene';
import type { ObjectStates } from './state';

const indexOf = memo((scene: Scene) => new Map(scene.objects.map((object) => [object.id, object])));

export function findObject(scene: Scene, id: string | null | undefined): SceneObject | undefined {
  return id == null ? undefined : indexOf(scene).get(id);
}

/** For an id that came from the scene or its state, and so must exist. */
export function getObject(scene: Scene, id: string): SceneObject {
  const object = findObject(scene, id);
  if (!object) throw new Error(`${scene.id} has no object ${id}`);
  return object;
}

/** The room that holds the point, or else the nearest one. */
export function roomAt(scene: Scene, point: Point): Room {
  return (
    scene.rooms.find((room) => contains(room.polygon, point)) ??
    scene.rooms.reduce((best, room) =>
      distanceToPolygon(room.polygon, point) < distanceToPolygon(best.polygon, point) ? room : best,
    )
  );
}

/** A joint's movement in its part's own frame, from 0 (closed) to 1 (open). */
export function jointTransform(joint: Joint, openness: number): Transform {
  if (joint.kind === 'slide') {
    return { position: scale(joint.offset, openness), rotation: NO_ROTATION };
  }
  const rotation = aboutAxis(joint.axis, joint.degrees * openness);
  return { position: subtract(joint.pivot, rotate(rotation, joint.pivot)), rotation };
}

/** The part whose joint moves this object: itself, its drawer, or none. */
export function moverOf(scene: Scene, object: SceneObject): SceneObject | undefined {
  return object.joint ? object : findObject(scene, object.movesWith);
}

/** The joint that moves this object, in the object's own frame: scenery may lie askew in its drawer. */
export function jointOf(scene: Scene, object: SceneObject): Joint | undefined {
  const mover = moverOf(scene, object);
  if (mover?.joint?.kind !== 'slide' || mover.yaw === object.yaw) return mover?.joint;
  const offset = rotate(aboutAxis('y', mover.yaw - object.yaw), mover.joint.offset);
  return { kind: 'slide', offset };
}

/** The frame of an object that is not portable, with its joint closed or open. */
export function fixedFrame(scene: Scene, object: SceneObject, open: boolean): Transform {
  const closed = upright(object.position, object.yaw);
  const joint = open ? jointOf(scene, object) : undefined;
  return joint ? compose(closed, jointTransform(joint, 1)) : closed;
}

export function isMoved(scene: Scene, objects: ObjectStates, object: SceneObject): boolean {
  const mover = moverOf(scene, object);
  return mover !== undefined && objects[mover.id]?.is_open === true;
}

/** How far a surface, and all on it, has slid out with its drawer. */
export function slideOf(scene: Scene, objects: ObjectStates, surfaceId?: string | null): Vec3 {
  const surface = findObject(scene, surfaceId);
  if (!surface || !isMoved(scene, objects, surface)) return [0, 0, 0];
  return subtract(fixedFrame(scene, surface, true).position, surface.position);
}

/** An object's frame in the world, or null while it is in the hand. */
export function frameOf(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): Transform | null {
  if (!object.portable) return fixedFrame(scene, object, isMoved(scene, objects, object));
  const { spot, on_top_of } = objects[object.id] ?? {};
  return spot ? upright(add(spot.position, slideOf(scene, objects, on_top_of)), spot.yaw) : null;
}

/** The surface that an object rests on now. */
export function supportOf(objects: ObjectStates, object: SceneObject): string | null {
  return object.portable ? (objects[object.id]?.on_top_of ?? null) : object.parent;
}

/** The door or drawer that shuts this object in, whether it is open now or not. */
export function enclosureOf(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): string | null {
  return object.enclosedBy ?? findObject(scene, supportOf(objects, object))?.enclosedBy ?? null;
}

export function isShutIn(scene: Scene, objects: ObjectStates, object: SceneObject): boolean {
  const enclosure = enclosureOf(scene, objects, object);
  return enclosure !== null && objects[enclosure]?.is_open !== true;
}

/** The object, then what it is part of, up to the whole. */
export function lineage(scene: Scene, object: SceneObject): SceneObject[] {
  const whole = findObject(scene, object.partOf);
  return whole ? [object, ...lineage(scene, whole)] : [object];
}

/** A door, a shelf and a top all go by their piece of furniture. */
export function wholeOf(scene: Scene, object: SceneObject): SceneObject {
  const whole = findObject(scene, object.partOf);
  return whole ? wholeOf(scene, whole) : object;
}

/** The room that an object is in now, or null while it is in the hand. */
export function roomOf(objects: ObjectStates, object: SceneObject): string | null {
  return object.portable ? (objects[object.id]?.spot?.room ?? null) : object.room;
}
