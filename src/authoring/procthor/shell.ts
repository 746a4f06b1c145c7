/** The house without its objects. */
import { clamp } from '../../sim/geometry/angles';
import { distanceToPolygon, liesOn, midpoint, sharedSegment } from '../../sim/geometry/polygon';
import { planDistance, quantise, type Point } from '../../sim/geometry/vector';
import type { SceneFile } from '../../sim/scene/scene-file';
import type { House } from './house-file';
import { joinsOf, NARROWEST_WAY, openingsOf, type HouseOpening } from './openings';
import { planPoint, roomsBeside, roomsOf, type RoomFile } from './rooms';

export interface Shell {
  readonly file: SceneFile;
  readonly frontDoors: readonly HouseOpening[];
  /** What could not be kept as it was, in words. */
  readonly notes: readonly string[];
}

/** ProcTHOR draws ceilings of up to 7 m, under which the cameras from above would see mostly wall. */
const CEILING = { lowest: 2.4, highest: 3.2 } as const;

export function nearestRoom(rooms: readonly RoomFile[], point: Point): RoomFile {
  return rooms.reduce((best, room) =>
    distanceToPolygon(room.polygon, point) < distanceToPolygon(best.polygon, point) ? room : best,
  );
}

function reachedFrom(start: RoomFile, rooms: readonly RoomFile[], ways: Point[]): RoomFile[] {
  const pairs = ways.map((way) => roomsBeside(rooms, way));
  const reached = new Set([start]);
  // The set grows as it is walked.
  for (const room of reached) {
    for (const next of pairs.filter((pair) => pair.includes(room)).flat()) reached.add(next);
  }
  return rooms.filter((room) => reached.has(room));
}

/** An opening is cut from one edge, so a straight wall must not be divided within it. */
function undivided(room: RoomFile, openings: readonly HouseOpening[]): RoomFile {
  const polygon = room.polygon.filter((corner, index, all) => {
    const [before = corner, after = corner] = [all.at(index - 1), all[(index + 1) % all.length]];
    return !(liesOn([before, after], corner) && openings.some(({ span }) => liesOn(span, corner)));
  });
  return { ...room, polygon };
}

/** Throws a `ContentError` whose paths lead into the house. */
export function shellOf(id: string, house: House): Shell {
  const notes: string[] = [];
  const [doors, windows] = [openingsOf(house, 'doors'), openingsOf(house, 'windows')];
  const all = roomsOf(house).map((room) => undivided(room, [...doors, ...windows]));
  const agent = house.metadata?.agent?.position;
  const start = nearestRoom(all, agent ? planPoint(agent) : (doors[0]?.at ?? [0, 0]));

  const ways = joinsOf(house, all)
    .filter(({ from, to }) => planDistance(from, to) >= NARROWEST_WAY)
    .map(({ from, to }) => midpoint([from, to]));
  const rooms = reachedFrom(start, all, [...ways, ...doors.map(({ at }) => at)]);
  for (const room of all.filter((each) => !rooms.includes(each))) {
    notes.push(`The ${room.id} is left out, since no door leads to it from the ${start.id}.`);
  }

  const joins = joinsOf(house, rooms);
  const sides = ({ at }: HouseOpening): number => roomsBeside(rooms, at).length;
  const isInJoin = ({ span }: HouseOpening): boolean =>
    joins.some(({ from, to }) => sharedSegment(span, [from, to]));
  const doorways = doors.filter((door) => sides(door) === 2 && !isInJoin(door));
  const frontDoors = doors.filter((door) => sides(door) === 1);
  const outer = windows.filter((window) => sides(window) === 1);
  const kept = [...doorways, ...frontDoors, ...outer];
  for (const opening of [...doors, ...windows].filter((each) => !kept.includes(each))) {
    const wall = doors.includes(opening) ? 'wall' : 'outside wall';
    notes.push(`${opening.id} is left out, since it lies in no ${wall}.`);
  }

  const tallest = house.walls
    .flatMap(({ polygon }) => polygon)
    .reduce((most, { y }) => Math.max(most, y), 0);
  const height = quantise(clamp(tallest, CEILING.lowest, CEILING.highest));
  if (tallest > CEILING.highest + 0.05) {
    notes.push(`The ceiling is lowered from ${tallest.toFixed(1)} m to ${height} m.`);
  }

  const file: SceneFile = {
    id,
    height,
    start: start.id,
    rooms,
    doorways: doorways.map(({ at, width }) => ({ at, width })),
    joins,
    windows: outer.map(({ at, width, bottom, top }) => {
      const lintel = quantise(clamp(top, 0.6, height - 0.1));
      return { at, width, sill: quantise(clamp(bottom, 0.1, lintel - 0.45)), lintel };
    }),
    objects: [],
  };
  return { file, frontDoors, notes };
}
