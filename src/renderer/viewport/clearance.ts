/** What stands in the way of a camera inside the rooms, on the floor plan. */
import { memo } from '../../base/memo';
import { distanceToSegment, edges, midpoint } from '../../sim/geometry/polygon';
import { toWorld, upright } from '../../sim/geometry/transform';
import { onPlan, type Point } from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { Collider } from '../../sim/scene/shape';

/** All that is within `radius` of a line. */
export interface Barrier {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  /** The height of its underside. */
  readonly bottom: number;
}

interface Barriers {
  readonly walls: readonly Barrier[];
  readonly lintels: readonly Barrier[];
  /** The outlines of what is taller than the robot. */
  readonly furniture: readonly Barrier[];
}

/** A wall's boxes are thin along x and long along z. */
function barrierOf(box: Collider): Barrier {
  const [radius, up, along] = box.halfSize;
  return {
    from: onPlan(toWorld(box, [0, 0, -along])),
    to: onPlan(toWorld(box, [0, 0, along])),
    radius,
    bottom: box.position[1] - up,
  };
}

function outlineOf({ position, yaw, bounds: { min, max } }: SceneObject): Barrier[] {
  const [bottom, top] = [position[1] + min[1], position[1] + max[1]];
  if (bottom > BODY.height || top < BODY.height) return [];
  const corner = (x: number, z: number): Point =>
    onPlan(toWorld(upright(position, yaw), [x, 0, z]));
  return edges([
    corner(min[0], min[2]),
    corner(max[0], min[2]),
    corner(max[0], max[2]),
    corner(min[0], max[2]),
  ]).map(([from, to]) => ({ from, to, radius: 0, bottom }));
}

export function gapTo({ from, to, radius }: Barrier, point: Point): number {
  return distanceToSegment(from, to, point) - radius;
}

export const barriersOf = memo((scene: Scene): Barriers => {
  const slabs = scene.walls.flatMap(({ colliders }) => colliders.map(barrierOf));
  const walls = slabs.filter(({ bottom }) => bottom < BODY.height);
  return {
    walls,
    lintels: slabs.filter(({ from, to }) =>
      walls.every((wall) => gapTo(wall, midpoint([from, to])) > 0.01),
    ),
    furniture: scene.objects.filter(({ portable }) => !portable).flatMap(outlineOf),
  };
});

/** How far a ray goes before it meets a circle. `x` and `z` lead from its start to the centre. */
function toCircle(x: number, z: number, dx: number, dz: number, radius: number): number {
  const [along, across] = [x * dx + z * dz, x * dz - z * dx];
  return along <= 0 || Math.abs(across) >= radius
    ? Infinity
    : along - Math.sqrt(radius * radius - across * across);
}

/** How far a ray goes before it comes within `margin` of a barrier. */
function toBarrier(
  { from, to, radius }: Barrier,
  start: Point,
  dx: number,
  dz: number,
  margin: number,
): number {
  const reach = radius + margin;
  const x = from[0] - start[0];
  const z = from[1] - start[1];
  const ex = to[0] - from[0];
  const ez = to[1] - from[1];
  const ends = Math.min(toCircle(x, z, dx, dz, reach), toCircle(x + ex, z + ez, dx, dz, reach));
  const length = Math.sqrt(ex * ex + ez * ez);
  const across = (x * ez - z * ex) / length;
  const closing = (Math.sign(across) * (dx * ez - dz * ex)) / length;
  if (!(closing > 0)) return ends;
  const way = Math.max(0, Math.abs(across) - reach) / closing;
  const along = ((dx * way - x) * ex + (dz * way - z) * ez) / length;
  return along >= 0 && along <= length ? Math.min(ends, way) : ends;
}

/** How far one can go along a heading. */
export type RoomAround = (yaw: number) => number;

/** From `start`, keeping `margin` from every barrier, and up to `most`. */
export function roomAround(
  barriers: readonly Barrier[],
  start: Point,
  margin: number,
  most: number,
): RoomAround {
  const near = barriers.filter((barrier) => gapTo(barrier, start) < most + margin);
  return (yaw) => {
    const [dx, dz] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    let room = most;
    for (const barrier of near) room = Math.min(room, toBarrier(barrier, start, dx, dz, margin));
    return Math.max(0, room);
  };
}
