/** Where the agent can stand, as a grid. */
import { LRUCache } from 'lru-cache';
import { memo } from '../../base/memo';
import { contains } from '../geometry/polygon';
import { planDistance, quantise, standingPoint, type Point } from '../geometry/vector';
import { solidsOf } from '../physics/solids';
import type { Scene } from '../scene/scene';
import { Grid, SPACING, type Cell } from './grid';

/** Room to spare at a cell, so that the way between two neighbouring cells is clear too. */
const CLEARANCE = 0.02;
/** Short enough that the body cannot cut a corner by more than 2 mm between two checks. */
const STRIDE = 0.05;

/** Whether the body can go straight from one point to another. */
export function isWalkable(scene: Scene, from: Point, to: Point): boolean {
  const strides = Math.max(1, Math.ceil(planDistance(from, to) / STRIDE));
  return solidsOf(scene).admitsWalk(from, to, strides);
}

function freeCells(scene: Scene): Cell[] {
  const solids = solidsOf(scene);
  const cells: Cell[] = [];
  for (const room of scene.rooms) {
    const lines = (axis: 0 | 1): number[] => {
      const marks = room.polygon.map((corner) => Math.round(corner[axis] / SPACING));
      const first = Math.min(...marks);
      return Array.from({ length: Math.max(...marks) - first + 1 }, (_, index) =>
        quantise((first + index) * SPACING),
      );
    };
    const rows = lines(1);
    for (const x of lines(0)) {
      for (const z of rows) {
        const point: Point = [x, z];
        if (contains(room.polygon, point) && solids.admitsBody(point, CLEARANCE))
          cells.push({ point, room: room.id });
      }
    }
  }
  return cells;
}

const gridOf = memo((scene: Scene): Grid => {
  const start = scene.rooms.find((room) => room.id === scene.start);
  return new Grid(start ? new Grid(freeCells(scene)).reachedFrom(standingPoint(start.entry)) : []);
});

/** The cells that can be walked to from the scene's start. */
export function floorOf(scene: Scene): readonly Cell[] {
  return gridOf(scene).cells;
}

/** Whether the agent can stand here, and walk here from the scene's start. */
export function isOnFloor(scene: Scene, point: Point): boolean {
  const cell = gridOf(scene).nearest(point);
  return cell !== undefined && isWalkable(scene, cell.point, point);
}

/** Most walks run between entries and stances, and so come again. */
const routesOf = memo((_: Scene) => new LRUCache<string, readonly Point[]>({ max: 2048 }));

/** The corners of a short walk between two places on the floor, both included. */
export function routeBetween(scene: Scene, from: Point, to: Point): readonly Point[] {
  if (planDistance(from, to) === 0) return [];
  const routes = routesOf(scene);
  const key = `${from[0]} ${from[1]} ${to[0]} ${to[1]}`;
  let route = routes.get(key);
  if (!route) routes.set(key, (route = findRoute(scene, from, to)));
  return route;
}

function findRoute(scene: Scene, from: Point, to: Point): Point[] {
  if (isWalkable(scene, from, to)) return [from, to];

  const path = [...gridOf(scene).path(from, to), to];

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
