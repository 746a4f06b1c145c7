/** Doors, windows and open sides. Where one leads is read from the plan, not from its labels. */
import { ContentError } from '../../base/errors';
import { clamp } from '../../sim/geometry/angles';
import { edges, midpoint, sharedSegment, type Segment } from '../../sim/geometry/polygon';
import { toLocal, upright } from '../../sim/geometry/transform';
import { ahead, heading, planDistance, quantise, type Point } from '../../sim/geometry/vector';
import type { SceneFile } from '../../sim/scene/scene-file';
import type { House } from './house-file';
import { planPoint, type RoomFile } from './rooms';

export interface HouseOpening {
  readonly id: string;
  readonly span: Segment;
  readonly at: [number, number];
  readonly width: number;
  readonly bottom: number;
  readonly top: number;
}

/** The agent needs this much to pass on its grid. */
export const NARROWEST_WAY = 0.7;

/**
 * A wall's segment on the plan, from its first point. The other points stand above that one or at
 * the far end, in any order.
 */
function segmentOf({ polygon }: House['walls'][number]): Segment {
  const points = polygon.map(planPoint);
  const [from = [0, 0]] = points;
  const [to = from] = points.toSorted((a, b) => planDistance(from, b) - planDistance(from, a));
  return [from, to];
}

export function openingsOf(house: House, kind: 'doors' | 'windows'): HouseOpening[] {
  return (house[kind] ?? []).map(({ id, wall0, holePolygon }, index) => {
    const fail = (field: string, message: string): never => {
      throw new ContentError([{ path: [kind, index, field], message }]);
    };
    const wall =
      house.walls.find((each) => each.id === wall0) ??
      fail('wall0', `There is no wall "${wall0}".`);
    const [from, to] = segmentOf(wall);
    const length = planDistance(from, to);
    const along = holePolygon.map(({ x }) => clamp(x, 0, length));
    const [start, end] = [Math.min(...along), Math.max(...along)];
    if (end === start) fail('holePolygon', 'It has no width, or lies beyond the end of its wall.');

    const narrowest = kind === 'doors' ? NARROWEST_WAY : 0.3;
    const width = quantise(clamp(end - start, narrowest, 10));
    const middle = clamp((start + end) / 2, width / 2, length - width / 2);
    const pointAt = (offset: number): [number, number] => {
      const [x, z] = ahead(from, heading(from, to), middle + offset);
      return planPoint({ x, z });
    };
    const heights = holePolygon.map(({ y }) => y);
    return {
      id,
      span: [pointAt(-width / 2), pointAt(width / 2)],
      at: pointAt(0),
      width,
      bottom: Math.min(...heights),
      top: Math.max(...heights),
    };
  });
}

/** A wall may be drawn this far beside the edge that it closes, or stop twice this short of its end. */
const SLACK = 0.15;

/** The stretches of an edge along which no wall is listed. */
function unwalled([from, to]: Segment, walls: readonly Segment[]): Segment[] {
  const [yaw, length] = [heading(from, to), planDistance(from, to)];
  const frame = upright([from[0], 0, from[1]], yaw);
  const walled = walls
    .map((wall) => wall.map(([x, z]) => toLocal(frame, [x, 0, z])))
    .filter((ends) => ends.every(([beside]) => Math.abs(beside) <= SLACK))
    .map((ends) => ends.map(([, , along]) => clamp(along, 0, length)))
    .map((ends) => [Math.min(...ends), Math.max(...ends)] as const)
    .sort(([a], [b]) => a - b);
  const pointAt = (along: number): Point => {
    const [x, z] = ahead(from, yaw, along);
    return planPoint({ x, z });
  };
  const gaps: Segment[] = [];
  let reached = 0;
  for (const [start, end] of [...walled, [length, length] as const]) {
    if (start - reached > 2 * SLACK) gaps.push([pointAt(reached), pointAt(start)]);
    reached = Math.max(reached, end);
  }
  return gaps;
}

/** Where two rooms are open to each other: ProcTHOR marks the wall as empty, and Holodeck leaves it out. */
export function joinsOf(house: House, rooms: readonly RoomFile[]): SceneFile['joins'] {
  const empty = house.walls.filter((wall) => wall.empty).map(segmentOf);
  const shared = rooms.flatMap((room, index) =>
    rooms
      .slice(index + 1)
      .flatMap((other) => edges(other.polygon))
      .flatMap((theirs) => edges(room.polygon).map((ours) => sharedSegment(ours, theirs)))
      .filter((segment) => segment !== undefined),
  );
  const open = shared
    .flatMap((segment) => empty.map((wall) => sharedSegment(segment, wall)))
    .filter((segment) => segment !== undefined);
  const listed = house.walls.map(segmentOf);
  const missing = shared.flatMap((segment) => unwalled(segment, listed));
  // Both rooms list an empty wall.
  const distinct = new Map(
    [...open, ...missing].map((join) => [String(midpoint(join).map(quantise)), join]),
  );
  return [...distinct.values()].map(([from, to]) => ({ from: [...from], to: [...to] }));
}
