import { planDistance, type Point } from './vector';

export type Polygon = readonly Point[];

export type Segment = readonly [from: Point, to: Point];

export function edges(polygon: Polygon): [from: Point, to: Point][] {
  return polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);
}

/** A point on an edge that two polygons share lies in exactly one of them. */
export function contains(polygon: Polygon, point: Point): boolean {
  const x = point[0];
  const z = point[1];
  let inside = false;
  let a = polygon.at(-1) ?? point;
  for (const b of polygon) {
    if (a[1] > z !== b[1] > z && x < a[0] + ((z - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
      inside = !inside;
    a = b;
  }
  return inside;
}

export function nearestOnSegment(from: Point, to: Point, point: Point): Point {
  const x = to[0] - from[0];
  const z = to[1] - from[1];
  const squared = x * x + z * z;
  if (squared === 0) return from;
  const along = ((point[0] - from[0]) * x + (point[1] - from[1]) * z) / squared;
  const clamped = Math.min(1, Math.max(0, along));
  return [from[0] + x * clamped, from[1] + z * clamped];
}

export function distanceToSegment(from: Point, to: Point, point: Point): number {
  return planDistance(nearestOnSegment(from, to, point), point);
}

/** Zero for a point inside. */
export function distanceToPolygon(polygon: Polygon, point: Point): number {
  if (contains(polygon, point)) return 0;
  return Math.min(...edges(polygon).map(([from, to]) => distanceToSegment(from, to, point)));
}

/** Points closer than this are taken for the same point of a plan. */
const TOUCHING = 0.01;

export function liesOn([from, to]: Segment, point: Point): boolean {
  return distanceToSegment(from, to, point) < TOUCHING;
}

export function midpoint([from, to]: Segment): Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

/** The overlap of two collinear segments, in the first one's direction. */
export function sharedSegment(a: Segment, b: Segment): Segment | undefined {
  const ends = [...a, ...b]
    .filter((point) => liesOn(a, point) && liesOn(b, point))
    .sort((one, other) => planDistance(a[0], one) - planDistance(a[0], other));
  const [from, to] = [ends[0], ends.at(-1)];
  return from && to && planDistance(from, to) > 2 * TOUCHING ? [from, to] : undefined;
}
