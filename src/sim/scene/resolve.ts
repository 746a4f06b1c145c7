import { MATERIALS } from '../catalogue/materials';
import { ContentError, type Fault } from '../faults';
import { contains, edges } from '../geometry/polygon';
import { normalPose } from '../geometry/pose';
import { planDistance, type Point } from '../geometry/vector';
import { didYouMean } from '../nearest-name';
import { furnish } from './furnish';
import type { Room, Scene } from './scene';
import type { SceneFile } from './scene-file';
import { buildWalls, liesOn } from './walls';

const CEILING = 'white_plaster';

function roomsBeside(file: SceneFile, point: Point): string[] {
  return file.rooms
    .filter((room) => edges(room.polygon).some((edge) => liesOn(edge, point)))
    .map((room) => room.id);
}

function planFaults(file: SceneFile): Fault[] {
  const faults: Fault[] = [];
  const ids = file.rooms.map((room) => room.id);
  if (!ids.includes(file.start)) {
    faults.push({
      path: ['start'],
      message: `There is no room "${file.start}".${didYouMean(file.start, ids)}`,
    });
  }
  file.rooms.forEach((room, index) => {
    const fault = (field: string, message: string): void => {
      faults.push({ path: ['rooms', index, field], message });
    };
    if (ids.indexOf(room.id) < index) fault('id', `"${room.id}" is used twice.`);
    if (edges(room.polygon).some(([from, to]) => planDistance(from, to) === 0)) {
      fault('polygon', 'A corner is listed twice. The outline closes by itself.');
    }
    if (!contains(room.polygon, room.entry.at)) fault('entry', 'The entry lies outside the room.');
  });
  file.doorways.forEach(({ at }, index) => {
    if (roomsBeside(file, at).length === 2) return;
    faults.push({
      path: ['doorways', index, 'at'],
      message: 'A doorway must lie on a wall that two rooms share.',
    });
  });
  file.windows.forEach(({ at }, index) => {
    if (roomsBeside(file, at).length === 1) return;
    faults.push({
      path: ['windows', index, 'at'],
      message: 'A window must lie on an outside wall.',
    });
  });
  return faults;
}

function resolveRooms(file: SceneFile): Room[] {
  const joined = file.doorways.map(({ at }) => roomsBeside(file, at));
  return file.rooms.map(({ id, polygon, entry, floor }) => {
    const neighbours = joined.filter((pair) => pair.includes(id)).flat();
    const [x, z] = entry.at;
    return {
      id,
      polygon,
      adjacent: [...new Set(neighbours)].filter((other) => other !== id).sort(),
      entry: normalPose({ x, z, yaw: entry.yaw, pitch: 0 }),
      floor,
      ceiling: CEILING,
    };
  });
}

/** Builds a scene from the catalogue. Throws a `ContentError` with every fault that it finds. */
export function resolveScene(file: SceneFile): Scene {
  const faults = planFaults(file);
  const objects = furnish(file, faults);
  if (faults.length > 0) throw new ContentError(faults);

  const rooms = resolveRooms(file);
  const walls = buildWalls(file);
  const used = new Set([
    ...rooms.flatMap((room) => [room.floor, room.ceiling]),
    ...[...walls, ...objects]
      .flatMap((owner) => owner.primitives)
      .flatMap((primitive) => [primitive.material, primitive.materialWhenOn]),
  ]);
  const materials = Object.fromEntries(
    Object.entries(MATERIALS).filter(([name]) => used.has(name)),
  );
  const scene: Scene = {
    id: file.id,
    height: file.height,
    start: file.start,
    rooms,
    walls,
    objects,
    materials,
  };
  // A run's frozen copy goes through JSON, which loses -0. This one must behave exactly as that will.
  return JSON.parse(JSON.stringify(scene)) as Scene;
}
