import type { Fault } from '../../base/errors';
import { memo } from '../../base/memo';
import { normalPose, type Pose } from '../geometry/pose';
import { standingPoint } from '../geometry/vector';
import { isNamed, surfacesOf, unknownName, unknownRoom } from '../scene/matching';
import { FLAGS, type Scene } from '../scene/scene';
import type { Task } from '../task/task';
import { isOnFloor } from './floor';
import { roomAt } from './frames';
import { freeSpots } from './placement';
import { copyOf, type ObjectState, type ObjectStates } from './state';

const untouchedIn = memo((scene: Scene): ObjectStates => {
  const objects: Record<string, ObjectState> = {};
  for (const { id, portable, state, parent, position, yaw, room } of scene.objects) {
    if (portable) objects[id] = { ...state, on_top_of: parent, spot: { position, yaw, room } };
    else if (Object.keys(state).length > 0) objects[id] = state;
  }
  // Copied, since V8 keeps an object that was filled key by key in a form that is slow to copy again.
  return { ...objects };
});

/** The scene's objects as the task sets them up. What cannot be done is added to `faults`. */
export function initialObjects(
  scene: Scene,
  setUp: Task['initialStates'],
  faults: Fault[],
): ObjectStates {
  return changedObjects(scene, untouchedIn(scene), setUp, faults);
}

/** As `initialObjects`, from any state of the objects. */
export function changedObjects(
  scene: Scene,
  before: ObjectStates,
  setUp: Task['initialStates'],
  faults: Fault[],
): ObjectStates {
  const objects = copyOf(before);
  for (const [name, wanted] of Object.entries(setUp ?? {})) {
    const fault = (message: string | undefined, ...field: string[]): void => {
      if (message) faults.push({ path: ['initialStates', name, ...field], message });
    };
    fault(unknownName(scene, name));
    for (const object of scene.objects.filter((candidate) => isNamed(candidate, name))) {
      const { id } = object;
      for (const flag of FLAGS) {
        const value = wanted[flag];
        if (value === undefined) continue;
        if (flag in object.state) objects[id] = { ...objects[id], [flag]: value };
        else fault(`${id} has no state ${flag}.`, flag);
      }

      const place = wanted.on_top_of;
      if (place === undefined) continue;
      const surfaces = surfacesOf(scene, place);
      const support = surfaces.find((surface) => !surface.enclosedBy) ?? surfaces[0];
      const spot =
        object.portable && support && freeSpots(scene, objects, object, support).next().value;
      if (spot) objects[id] = { ...objects[id], on_top_of: support.id, spot };
      else if (!object.portable) fault(`${id} cannot be moved.`, 'on_top_of');
      else if (support) fault(`${support.id} has no space for ${id}.`, 'on_top_of');
      else fault(unknownName(scene, place) ?? `${place} has no surface.`, 'on_top_of');
    }
  }
  return objects;
}

export function initialPose(scene: Scene, start: Task['start'], faults: Fault[]): Pose {
  const fault = (field: string, message: string | undefined): void => {
    if (message) faults.push({ path: ['start', field], message });
  };
  const roomId = start?.room ?? scene.start;
  fault('room', unknownRoom(scene, roomId));
  if (scene.startPose && !start?.room && !start?.pose) return scene.startPose;
  if (!start?.pose)
    return (scene.rooms.find(({ id }) => id === roomId) ?? roomAt(scene, [0, 0])).entry;

  const pose = normalPose({
    ...start.pose,
    yaw: start.pose.yaw ?? 0,
    pitch: start.pose.pitch ?? 0,
  });
  const room = roomAt(scene, standingPoint(pose));
  if (!isOnFloor(scene, standingPoint(pose))) fault('pose', 'The agent cannot stand there.');
  else if (start.room && room.id !== start.room)
    fault('pose', `It lies in ${room.id}, not in ${start.room}.`);
  return pose;
}
