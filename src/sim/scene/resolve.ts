import { ContentError, type Fault } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { MATERIALS } from '../catalogue/materials';
import { contains, edges, liesOn, sharedSegment } from '../geometry/polygon';
import { normalPose, type Pose } from '../geometry/pose';
import { planDistance, type Point } from '../geometry/vector';
import { coversTooMuch, TOO_MUCH_FLOOR } from './floor-limit';
import { furnish } from './furnish';
import type { Room, Scene } from './scene';
import type { SceneFile } from './scene-file';
import { buildWalls, SPANS } from './walls';

const CEILING = 'white_plaster';

function roomsBeside(file: SceneFile, point: Point): string[] {
  return file.rooms
    .filter((room) => edges(room.polygon).some((edge) => liesOn(edge, point)))
    .map((room) => room.id);
}

function poseOf({ at: [x, z], yaw }: NonNullable<SceneFile['startAt']>): Pose {
  return normalPose({ x, z, yaw, pitch: 0 });
}

function roomsJoined(file: SceneFile, { from, to }: SceneFile['joins'][number]): string[] {
  return file.rooms
    .filter((room) => edges(room.polygon).some((edge) => sharedSegment(edge, [from, to])))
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
  const first = file.rooms.find((room) => room.id === file.start);
  if (first && file.startAt && !contains(first.polygon, file.startAt.at)) {
    faults.push({ path: ['startAt'], message: `It lies outside the ${first.id}.` });
  }
  if (coversTooMuch(file.rooms)) faults.push({ path: ['rooms'], message: TOO_MUCH_FLOOR });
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
  file.joins.forEach((join, index) => {
    const isShared = [join.from, join.to].every((end) => roomsBeside(file, end).length >= 2);
    if (isShared && roomsJoined(file, join).length === 2) return;
    faults.push({
      path: ['joins', index],
      message: 'A join must run along a wall that two rooms share.',
    });
  });
  file.windows.forEach(({ at, sill = SPANS.window[0], lintel = SPANS.window[1] }, index) => {
    if (lintel - sill < 0.4 || lintel > file.height) {
      faults.push({
        path: ['windows', index],
        message: 'The lintel must be at least 0.4 above the sill, and below the ceiling.',
      });
    }
    if (roomsBeside(file, at).length === 1) return;
    faults.push({
      path: ['windows', index, 'at'],
      message: 'A window must lie on an outside wall.',
    });
  });
  return faults;
}

function resolveRooms(file: SceneFile): Room[] {
  const joined = [
    ...file.doorways.map(({ at }) => roomsBeside(file, at)),
    ...file.joins.map((join) => roomsJoined(file, join)),
  ];
  return file.rooms.map(({ id, polygon, entry, floor }) => {
    const neighbours = joined.filter((pair) => pair.includes(id)).flat();
    return {
      id,
      polygon,
      adjacent: [...new Set(neighbours)].filter((other) => other !== id).sort(),
      entry: poseOf(entry),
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
    ...(file.startAt && { startPose: poseOf(file.startAt) }),
    rooms,
    walls,
    objects,
    materials,
  };
  // A run's frozen copy goes through JSON, which loses -0. This one must behave exactly as that will.
  return JSON.parse(JSON.stringify(scene)) as Scene;
}
