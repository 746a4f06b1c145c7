import type { MaterialName } from '../catalogue/materials';
import { box, tilted, trim, type Piece } from '../catalogue/pieces';
import { contains, edges, liesOn, sharedSegment, type Segment } from '../geometry/polygon';
import { ahead, heading, planDistance, quantise, type Point } from '../geometry/vector';
import { collidersOf, primitivesOf } from './colliders';
import type { Wall } from './scene';
import type { SceneFile } from './scene-file';

/** Each room builds its own half of a wall, inside its outline. */
export const HALF_WALL = 0.06;

/** The usual heights of an opening's bottom and top. */
export const SPANS = { doorway: [0, 2.1], window: [0.95, 2.15] } as const;

type RoomFile = SceneFile['rooms'][number];

interface WallGap {
  readonly kind: keyof typeof SPANS | 'join';
  readonly span: Range;
  /** In metres along the wall. */
  readonly start: number;
  readonly end: number;
}

type Range = readonly [number, number];

/** A box given by its range along the wall, its range of height, and its thickness. */
type Slab = (material: MaterialName, along: Range, up: Range, thickness: number) => Piece;

function piecesAround(slab: Slab, { kind, span: [low, high], start, end }: WallGap): Piece[] {
  if (kind === 'join') return [];
  const frame = (along: Range, up: Range, proud = 0.015): Piece =>
    trim(slab('white_paint', along, up, HALF_WALL + proud));
  const surround = [
    frame([start - 0.06, start + 0.004], [low, high - 0.004]),
    frame([end - 0.004, end + 0.06], [low, high - 0.004]),
    frame([start - 0.06, end + 0.06], [high - 0.004, high + 0.06]),
  ];
  if (kind === 'doorway') return surround;
  const middle = (start + end) / 2;
  return [
    ...surround,
    slab('daylight', [start, end], [low, high], 0.02),
    frame([start - 0.08, end + 0.08], [low - 0.03, low + 0.004], 0.03),
    frame([middle - 0.02, middle + 0.02], [low, high], -0.02),
    frame([start, end], [high - 0.36, high - 0.33], -0.025),
  ];
}

function joinsAlong({ joins }: SceneFile, edge: Segment): Segment[] {
  return joins
    .map(({ from, to }) => sharedSegment(edge, [from, to]))
    .filter((shared) => shared !== undefined);
}

/** `open` is every part of the room's outline that a join takes. */
function buildWall(
  file: SceneFile,
  room: RoomFile,
  open: readonly Segment[],
  [from, to]: [Point, Point],
): Wall {
  const length = planDistance(from, to);
  const yaw = heading(from, to);
  const isInside = (along: number, side: number): boolean =>
    contains(room.polygon, ahead(ahead(from, yaw, along), side, HALF_WALL / 2));
  const inwards = isInside(length / 2, yaw + 90) ? yaw + 90 : yaw - 90;
  const pointAt = (along: number): Point => {
    const [x, z] = ahead(from, yaw, along);
    return [quantise(x), quantise(z)];
  };

  const slab: Slab = (material, [start, end], [low, high], thickness) => {
    const [x, z] = ahead(ahead(from, yaw, (start + end) / 2), inwards, thickness / 2);
    return tilted(box(material, [thickness, high - low, end - start], [x, low, z], 0), [0, yaw, 0]);
  };
  const openingsOf = (kind: keyof typeof SPANS, listed: SceneFile['windows']): WallGap[] =>
    listed
      .filter(({ at }) => liesOn([from, to], at))
      .map(({ at, width, sill = SPANS[kind][0], lintel = SPANS[kind][1] }) => {
        const middle = planDistance(from, at);
        return {
          kind,
          span: [sill, lintel],
          start: Math.max(0, middle - width / 2),
          end: Math.min(length, middle + width / 2),
        };
      });
  const joins = joinsAlong(file, [from, to]).map(([first, last]): WallGap => ({
    kind: 'join',
    span: [0, file.height],
    start: planDistance(from, first),
    end: planDistance(from, last),
  }));
  const openings = [
    ...joins,
    ...openingsOf('doorway', file.doorways),
    ...openingsOf('window', file.windows),
  ];
  openings.sort((a, b) => a.start - b.start);

  const pieces: Piece[] = [];
  const masonry = (along: Range, up: Range): void => {
    if (along[1] <= along[0] || up[1] <= up[0]) return;
    pieces.push(slab(room.walls, along, up, HALF_WALL));
    if (up[0] === 0) pieces.push(trim(slab('white_paint', along, [0, 0.09], HALF_WALL + 0.012)));
  };
  // At a corner that juts into the room, the wall runs on to close the gap. Beside a join there is none.
  const isOpenCorner = open.some((join) => liesOn(join, from));
  let reached = !isOpenCorner && isInside(-HALF_WALL / 2, inwards) ? -HALF_WALL : 0;
  for (const opening of openings) {
    const [low, high] = opening.span;
    masonry([reached, opening.start], [0, file.height]);
    masonry([opening.start, opening.end], [0, low]);
    masonry([opening.start, opening.end], [high, file.height]);
    pieces.push(...piecesAround(slab, opening));
    reached = Math.max(reached, opening.end);
  }
  masonry([reached, length], [0, file.height]);

  // A join is clear only up to the face of the wall that it ends at, unless another goes on from there.
  const jamb = (along: number): number =>
    file.joins.filter((join) => liesOn([join.from, join.to], pointAt(along))).length > 1
      ? 0
      : HALF_WALL;
  const [inX, inZ] = ahead([0, 0], inwards, 1);
  return {
    room: room.id,
    from,
    to,
    inward: [quantise(inX), quantise(inZ)],
    openings: openings.map(({ kind, start, end }) =>
      kind === 'join'
        ? { kind: 'doorway', from: pointAt(start + jamb(start)), to: pointAt(end - jamb(end)) }
        : { kind, from: pointAt(start), to: pointAt(end) },
    ),
    primitives: primitivesOf(pieces),
    colliders: collidersOf(pieces),
  };
}

export function buildWalls(file: SceneFile): Wall[] {
  return file.rooms.flatMap((room) => {
    const open = edges(room.polygon).flatMap((edge) => joinsAlong(file, edge));
    return edges(room.polygon).map((edge) => buildWall(file, room, open, edge));
  });
}
