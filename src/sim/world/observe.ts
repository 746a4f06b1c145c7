import { standingPoint } from '../geometry/vector';
import { FLAGS, type Scene, type SceneObject } from '../scene/scene';
import { roomAt, roomOf } from './frames';
import type { Observation, VisibleObject } from './observation';
import { isNear, sees, type Situation } from './sight';
import type { ObjectStates } from './state';

export function inventoryOf(scene: Scene, objects: ObjectStates): Observation['inventory'] {
  const classesIn = (room: string): string[] =>
    scene.objects
      .filter((object) => roomOf(objects, object) === room)
      .map((object) => object.class);
  return Object.fromEntries(scene.rooms.map(({ id }) => [id, [...new Set(classesIn(id))].sort()]));
}

function describe(situation: Situation, object: SceneObject): VisibleObject {
  const state = situation.state.objects[object.id] ?? {};
  const flags = Object.fromEntries(
    FLAGS.filter((flag) => flag in state).map((flag) => [flag, state[flag]]),
  );
  return {
    id: object.id,
    class: object.class,
    near: isNear(situation, object),
    state: state.on_top_of ? { ...flags, on_top_of: state.on_top_of } : flags,
  };
}

/** The part of an observation that depends on the state. */
export function lookAround(
  situation: Situation,
): Omit<Observation, 'instruction' | 'step' | 'stepsLeft' | 'inventory'> {
  const { scene, state } = situation;
  const room = roomAt(scene, standingPoint(state.pose));
  return {
    room: room.id,
    adjacentRooms: room.adjacent,
    visible: scene.objects
      .filter((object) => sees(situation, object))
      .map((object) => describe(situation, object)),
    holding: state.holding,
    highlighted: state.highlighted,
    pose: state.pose,
  };
}
