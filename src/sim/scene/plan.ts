/** A scene as it is drawn from above, in the window and in the picture that a model gets. */
import { memo } from '../../base/memo';
import { extentOf } from '../geometry/extent';
import { contains, distanceToSegment, edges, type Polygon } from '../geometry/polygon';
import { toWorld, type Transform } from '../geometry/transform';
import { ahead, heading, onPlan, planDistance, type Point } from '../geometry/vector';
import { fixedFrame } from '../world/frames';
import type { Scene, SceneObject } from './scene';

const MARGIN = 0.2;

/** The agent's view cone as an SVG path, from the origin and facing +z. */
export const GAZE_PATH = 'M0 0L-1.41 -1.41A2 2 0 0 1 1.41 -1.41Z';

/** As an SVG attribute. The plan has +z up, and SVG has y down. */
export function planPoints(line: readonly Point[]): string {
  return line.map(([x, z]) => `${x.toFixed(2)},${(-z).toFixed(2)}`).join(' ');
}

/** As an SVG `viewBox`. */
export function planBox(scene: Scene): [left: number, top: number, width: number, height: number] {
  const { min, max, size } = extentOf(scene.rooms.flatMap((room) => room.polygon));
  return [min[0] - MARGIN, -max[1] - MARGIN, size[0] + 2 * MARGIN, size[1] + 2 * MARGIN];
}

function footprint({ bounds: { min, max } }: SceneObject, frame: Transform): Point[] {
  const corners: Point[] = [
    [min[0], min[2]],
    [max[0], min[2]],
    [max[0], max[2]],
    [min[0], max[2]],
  ];
  return corners.map(([x, z]) => onPlan(toWorld(frame, [x, 0, z])));
}

/** A place is too cramped for a name if the room has one with this many times its clearance. */
const CRAMPED = 1.5;
const SAMPLES = 16;

/**
 * The middle of a room or, where that lies outside an L-shaped one, of the arm along its longest wall.
 * If that is cramped, the place furthest from the walls.
 */
export const namePlace = memo((polygon: Polygon): Point => {
  const walls = edges(polygon).toSorted((a, b) => planDistance(...b) - planDistance(...a));
  const besideWalls = walls.flatMap((wall) =>
    [90, -90].map((side) => ahead(extentOf(wall).centre, heading(...wall) + side, 0.8)),
  );
  const { min, size, centre } = extentOf(polygon);
  const usual = [centre, ...besideWalls].find((point) => contains(polygon, point)) ?? centre;

  const clearance = (point: Point): number =>
    contains(polygon, point)
      ? Math.min(...walls.map((wall) => distanceToSegment(...wall, point)))
      : 0;
  const shares = Array.from({ length: SAMPLES }, (_, index) => (index + 0.5) / SAMPLES);
  const roomiest = shares
    .flatMap((x) => shares.map((z): Point => [min[0] + x * size[0], min[1] + z * size[1]]))
    .map((point) => ({ point, room: clearance(point) }))
    .reduce((best, place) => (place.room > best.room ? place : best));
  return roomiest.room > CRAMPED * clearance(usual) ? roomiest.point : usual;
});

/** The outline of each thing that stands on the floor. */
export function furnitureOf(scene: Scene): { id: string; outline: Point[] }[] {
  return scene.objects
    .filter(
      ({ portable, parent, bounds }) =>
        !portable && !parent && bounds.min[1] < 1 && bounds.max[1] > 0.1,
    )
    .map((object) => ({
      id: object.id,
      outline: footprint(object, fixedFrame(scene, object, false)),
    }));
}
