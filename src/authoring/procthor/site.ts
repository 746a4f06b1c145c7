/** A room's constraints on placing objects: its walls, and what must be kept clear. */
import { contains, edges, liesOn, midpoint, type Segment } from '../../sim/geometry/polygon';
import { upright } from '../../sim/geometry/transform';
import { ahead, heading, planDistance, type Point } from '../../sim/geometry/vector';
import { resolveScene } from '../../sim/scene/resolve';
import type { SceneFile } from '../../sim/scene/scene-file';
import type { Collider } from '../../sim/scene/shape';
import { HALF_WALL } from '../../sim/scene/walls';
import { NARROWEST_WAY } from './openings';
import type { RoomFile } from './rooms';
import type { Shell } from './shell';
import type { Thing } from './things';

/** A place to stand just inside a way in, and the yaw that faces into the room. */
export interface Threshold {
  readonly at: Point;
  readonly yaw: number;
}

export interface Site {
  readonly file: SceneFile;
  readonly room: RoomFile;
  readonly faces: readonly { readonly edge: Segment; readonly inwards: number }[];
  /** Along every edge, open or not, since an object belongs to one room. */
  readonly borders: readonly Collider[];
  /** Nothing hangs over these. */
  readonly openings: readonly Collider[];
  /** Nothing stands in these. */
  readonly lanes: readonly Collider[];
  /** Never empty. Ways from other rooms come before the front door. */
  readonly thresholds: readonly Threshold[];
}

const STEP_IN = 0.4;
const LANE = { width: NARROWEST_WAY, height: 1.8, depth: 0.64 } as const;
/** The width of a frame, and a little more. */
const SURROUND = 0.08;

function slab(line: Segment, [low, high]: Point, margin = 0): Collider {
  const [x, z] = midpoint(line);
  return {
    ...upright([x, (low + high) / 2, z], heading(...line)),
    halfSize: [HALF_WALL + margin, (high - low) / 2 + margin, planDistance(...line) / 2 + margin],
  };
}

/** The place along a join that is furthest from any furniture, on either side. */
function wayThrough({ from, to }: SceneFile['joins'][number], things: readonly Thing[]): Point[] {
  const spare = planDistance(from, to) - NARROWEST_WAY;
  if (spare < 0) return [];
  const standing = things.filter(({ mount }) => mount === 'floor');
  const roominess = (point: Point): number =>
    Math.min(
      1,
      ...standing.map(
        ({ at, body }) => planDistance(at, point) - Math.max(body.size[0], body.size[2]) / 2,
      ),
    );
  return [0.5, 0.3, 0.7, 0.1, 0.9]
    .map((share) => ahead(from, heading(from, to), NARROWEST_WAY / 2 + share * spare))
    .sort((a, b) => roominess(b) - roominess(a))
    .slice(0, 1);
}

export function sitesOf({ file, frontDoors }: Shell, things: readonly Thing[]): Site[] {
  const { walls } = resolveScene(file);
  const ways = [
    ...file.doorways.map(({ at }) => at),
    ...file.joins.flatMap((join) => wayThrough(join, things)),
    ...frontDoors.map(({ at }) => at),
  ];
  return file.rooms.map((room) => {
    const own = walls.filter((wall) => wall.room === room.id);
    const faces = own.map(({ from, to, inward }) => ({
      edge: [from, to] as const,
      inwards: heading([0, 0], inward),
    }));
    const entrances = ways.flatMap((way) =>
      faces
        .filter(({ edge }) => liesOn(edge, way))
        .slice(0, 1)
        .map(({ inwards }) => ({ at: ahead(way, inwards, STEP_IN), yaw: inwards }))
        .filter(({ at }) => contains(room.polygon, at)),
    );
    const thresholds = entrances.length > 0 ? entrances : [room.entry];
    const spanOf = (opening: Segment): Point => {
      const window = file.windows.find(({ at }) => liesOn(opening, at));
      return [window?.sill ?? 0, window?.lintel ?? file.height];
    };
    return {
      file,
      room,
      faces,
      thresholds,
      borders: edges(room.polygon).map((edge) => slab(edge, [0, file.height])),
      openings: own
        .flatMap(({ openings }) => openings)
        .map(({ from, to }) => slab([from, to], spanOf([from, to]), SURROUND)),
      lanes: thresholds.map(({ at: [x, z], yaw }) => ({
        ...upright([x, LANE.height / 2, z], yaw),
        halfSize: [LANE.width / 2, LANE.height / 2, LANE.depth / 2],
      })),
    };
  });
}
