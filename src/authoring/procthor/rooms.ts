import { ContentError, type Fault } from '../../base/errors';
import { contains, edges, liesOn, type Polygon } from '../../sim/geometry/polygon';
import { planDistance, quantise, type Point } from '../../sim/geometry/vector';
import { namePlace } from '../../sim/scene/plan';
import type { SceneFile } from '../../sim/scene/scene-file';
import { floorFinish, wallFinish } from './finishes';
import type { House } from './house-file';
import { numbering, snakeCase } from './names';

export type RoomFile = SceneFile['rooms'][number];

/** In square metres. Less has no space for the agent between its walls. */
const SMALLEST_ROOM = 0.5;

export function planPoint({ x, z }: { x: number; z: number }): [number, number] {
  return [quantise(x), quantise(z)];
}

function areaOf(polygon: Polygon): number {
  const twice = edges(polygon).reduce((sum, [[ax, az], [bx, bz]]) => sum + ax * bz - bx * az, 0);
  return Math.abs(twice) / 2;
}

export function roomsBeside(rooms: readonly RoomFile[], point: Point): RoomFile[] {
  return rooms.filter(({ polygon }) => edges(polygon).some((edge) => liesOn(edge, point)));
}

/** Each entry is only a point within the room. It is chosen once the furniture stands. */
export function roomsOf(house: House): RoomFile[] {
  const next = numbering();
  const rooms = house.rooms.map(({ id, roomType, floorPolygon, floorMaterial }): RoomFile => {
    const name = snakeCase(roomType, 'room');
    const number = next(name);
    const corners = floorPolygon.map(planPoint);
    const polygon = corners.filter(
      (corner, index) => planDistance(corner, corners.at(index - 1) ?? corner) > 0.01,
    );
    return {
      id: number === 1 ? name : `${name}_${number}`,
      polygon,
      entry: { at: [...namePlace(polygon)], yaw: 0 },
      floor: floorFinish(floorMaterial),
      walls: wallFinish(house.walls.find(({ roomId }) => roomId === id)?.material),
    };
  });

  const faults = rooms.flatMap(({ polygon, entry }, index): Fault[] => {
    const path = ['rooms', index, 'floorPolygon'];
    if (areaOf(polygon) < SMALLEST_ROOM) return [{ path, message: 'It encloses no room.' }];
    const under = rooms.findIndex(
      (room, other) => other !== index && contains(room.polygon, entry.at),
    );
    return under < 0 ? [] : [{ path, message: `It overlaps rooms[${under}].` }];
  });
  if (faults.length > 0) throw new ContentError(faults);
  return rooms;
}
