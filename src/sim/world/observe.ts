import { memo } from '../../base/memo';
import { standingPoint } from '../geometry/vector';
import { FLAGS, type Scene } from '../scene/scene';
import { roomAt, roomOf } from './frames';
import type { Observation, VisibleObject } from './observation';
import { inView, type Situation } from './sight';
import type { ObjectState, ObjectStates } from './state';

const byClass = memo((scene: Scene) =>
  scene.objects.toSorted((a, b) => (a.class < b.class ? -1 : 1)),
);

export function inventoryOf(scene: Scene, objects: ObjectStates): Observation['inventory'] {
  const classes = new Map<string | null, Set<string>>(scene.rooms.map(({ id }) => [id, new Set()]));
  for (const object of byClass(scene)) classes.get(roomOf(objects, object))?.add(object.class);
  return Object.fromEntries(scene.rooms.map(({ id }) => [id, [...(classes.get(id) ?? [])]]));
}

const shownOf = memo((state: ObjectState): VisibleObject['state'] => {
  const flags = Object.fromEntries(
    FLAGS.filter((flag) => flag in state).map((flag) => [flag, state[flag]]),
  );
  return state.on_top_of ? { ...flags, on_top_of: state.on_top_of } : flags;
});

const STATELESS: ObjectState = {};

/** The part of an observation that depends on the state. */
export function lookAround(
  situation: Situation,
): Omit<Observation, 'instruction' | 'step' | 'stepsLeft' | 'inventory'> {
  const { scene, state } = situation;
  const room = roomAt(scene, standingPoint(state.pose));
  return {
    room: room.id,
    adjacentRooms: room.adjacent,
    visible: inView(situation).map(({ object, near }) => ({
      id: object.id,
      class: object.class,
      near,
      state: shownOf(state.objects[object.id] ?? STATELESS),
    })),
    holding: state.holding,
    highlighted: state.highlighted,
    pose: state.pose,
  };
}
