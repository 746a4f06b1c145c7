import { contains } from '../geometry/polygon';
import { planDistance, quantise, standingPoint, type Point } from '../geometry/vector';
import { memo } from '../memo';
import { solidsOf } from '../physics/solids';
import type { Scene } from '../scene/scene';

const SPACING = 0.1;
/** Room to spare at a cell, so that the way between two neighbouring cells is clear too. */
const CLEARANCE = 0.02;
/** Short enough that the body cannot cut a corner by more than 2 mm between two checks. */
const STRIDE = 0.05;

/** Steps to the eight neighbours. Five to seven is close to one to the root of two. */
const MOVES = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((z) => ({ x, z, cost: x === 0 || z === 0 ? 5 : 7 })))
  .filter(({ x, z }) => x !== 0 || z !== 0);

/** A place on the walking grid where the agent can stand. */
export interface Cell {
  readonly point: Point;
  readonly room: string;
  readonly neighbours: { readonly cell: Cell; readonly cost: number }[];
}

/** Whether the body can go straight from one point to another. */
export function isWalkable(scene: Scene, from: Point, to: Point): boolean {
  const strides = Math.ceil(planDistance(from, to) / STRIDE);
  for (let stride = 1; stride < strides; stride++) {
    const share = stride / strides;
    const point: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    if (!solidsOf(scene).admitsBody(point)) return false;
  }
  return solidsOf(scene).admitsBody(to);
}

function freeCells(scene: Scene): Cell[] {
  const key = (column: number, row: number): number => column * 10_000 + row;
  const grid = new Map<number, Cell>();
  for (const room of scene.rooms) {
    const lines = (axis: 0 | 1): number[] => {
      const marks = room.polygon.map((corner) => Math.round(corner[axis] / SPACING));
      const first = Math.min(...marks);
      return Array.from({ length: Math.max(...marks) - first + 1 }, (_, index) => first + index);
    };
    const rows = lines(1);
    for (const column of lines(0)) {
      for (const row of rows) {
        const point: Point = [quantise(column * SPACING), quantise(row * SPACING)];
        if (!contains(room.polygon, point) || !solidsOf(scene).admitsBody(point, CLEARANCE))
          continue;
        grid.set(key(column, row), { point, room: room.id, neighbours: [] });
      }
    }
  }
  for (const [place, from] of grid) {
    for (const { x, z, cost } of MOVES) {
      const cell = grid.get(place + key(x, z));
      if (cell) from.neighbours.push({ cell, cost });
    }
  }
  return [...grid.values()];
}

function nearestCell(cells: readonly Cell[], point: Point): Cell | undefined {
  let nearest = cells[0];
  for (const cell of cells) {
    if (nearest && planDistance(cell.point, point) < planDistance(nearest.point, point))
      nearest = cell;
  }
  return nearest;
}

/** Dijkstra's search, with a bucket for each cost. Gives each cell's next cell on its way to `origin`. */
function spreadFrom(origin: Cell | undefined, until?: Cell): Map<Cell, Cell | null> {
  const next = new Map<Cell, Cell | null>();
  const buckets: ([cell: Cell, via: Cell | null][] | undefined)[] = origin
    ? [[[origin, null]]]
    : [];
  for (let reached = 0; reached < buckets.length; reached++) {
    for (const [cell, via] of buckets[reached] ?? []) {
      if (next.has(cell)) continue;
      next.set(cell, via);
      if (cell === until) return next;
      for (const { cell: neighbour, cost } of cell.neighbours) {
        if (!next.has(neighbour)) (buckets[reached + cost] ??= []).push([neighbour, cell]);
      }
    }
  }
  return next;
}

/** The cells that can be walked to from the scene's start. */
export const floorOf = memo((scene: Scene): readonly Cell[] => {
  const cells = freeCells(scene);
  const start = scene.rooms.find((room) => room.id === scene.start);
  const reached = spreadFrom(start && nearestCell(cells, standingPoint(start.entry)));
  return cells.filter((cell) => reached.has(cell));
});

/** Whether the agent can stand here, and walk here from the scene's start. */
export function isOnFloor(scene: Scene, point: Point): boolean {
  const cell = nearestCell(floorOf(scene), point);
  return cell !== undefined && isWalkable(scene, cell.point, point);
}

/** The corners of a short walk between two places on the floor, both included. */
export function routeBetween(scene: Scene, from: Point, to: Point): Point[] {
  if (planDistance(from, to) === 0) return [];
  if (isWalkable(scene, from, to)) return [from, to];

  const first = nearestCell(floorOf(scene), from);
  const next = spreadFrom(nearestCell(floorOf(scene), to), first);
  const path: Point[] = [];
  for (let cell = first; cell; cell = next.get(cell) ?? undefined) path.push(cell.point);
  path.push(to);

  // From each corner, bisect for a far point of the path that can be reached in a straight line.
  const corners = [from];
  for (let corner = from, reached = -1; reached < path.length - 1; corners.push(corner)) {
    let [clear, blocked] = [reached + 1, path.length];
    while (blocked - clear > 1) {
      const middle = (clear + blocked) >> 1;
      if (isWalkable(scene, corner, path[middle] ?? to)) clear = middle;
      else blocked = middle;
    }
    [corner, reached] = [path[clear] ?? to, clear];
  }
  return corners;
}
