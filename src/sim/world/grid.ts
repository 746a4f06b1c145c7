/** Shortest ways over the cells of a floor. Cells go by their number, in typed arrays, since most steps search here. */
import { planDistance, type Point } from '../geometry/vector';

export const SPACING = 0.1;

/** A place on the walking grid where the agent can stand. */
export interface Cell {
  readonly point: Point;
  readonly room: string;
}

const NONE = -1;
const UNREACHED = 2 ** 30;

function placeOf(column: number, row: number): number {
  return column * 10_000 + row;
}

function placeAt(point: Point): number {
  return placeOf(Math.round(point[0] / SPACING), Math.round(point[1] / SPACING));
}

/** Steps to the eight neighbours. Five to seven is close to one to the root of two. */
const MOVES = [-1, 0, 1]
  .flatMap((x) =>
    [-1, 0, 1].map((z) => ({ offset: placeOf(x, z), cost: x === 0 || z === 0 ? 5 : 7 })),
  )
  .filter(({ offset }) => offset !== 0);
const COSTS = Int32Array.from(MOVES, ({ cost }) => cost);

export class Grid {
  readonly cells: readonly Cell[];
  readonly #byPlace = new Map<number, number>();
  /** Eight for each cell. */
  readonly #neighbours: Int32Array;
  /** What the latest search found: each cell's cost, and its next cell on the way to the origin. */
  readonly #costs: Int32Array;
  readonly #next: Int32Array;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    cells.forEach(({ point }, cell) => this.#byPlace.set(placeAt(point), cell));
    this.#neighbours = new Int32Array(8 * cells.length).fill(NONE);
    for (const [place, cell] of this.#byPlace)
      MOVES.forEach(
        ({ offset }, move) =>
          (this.#neighbours[8 * cell + move] = this.#byPlace.get(place + offset) ?? NONE),
      );
    this.#costs = new Int32Array(cells.length);
    this.#next = new Int32Array(cells.length);
  }

  nearest(point: Point): Cell | undefined {
    return this.cells[this.#nearest(point)];
  }

  reachedFrom(point: Point): Cell[] {
    this.#spread(this.#nearest(point), NONE);
    return this.cells.filter((_, cell) => this.#costs[cell] !== UNREACHED);
  }

  /** From the cell nearest one point to the cell nearest the other. All cells must be connected. */
  path(from: Point, to: Point): Point[] {
    let cell = this.#nearest(from);
    this.#spread(this.#nearest(to), cell);
    const points: Point[] = [];
    for (let here = this.cells[cell]; here; here = this.cells[cell]) {
      points.push(here.point);
      cell = this.#next[cell] ?? NONE;
    }
    return points;
  }

  /** The first of them, where several are as near. */
  #nearest(point: Point): number {
    const gapTo = (cell: number): number => {
      const there = this.cells[cell];
      return there ? planDistance(there.point, point) : Infinity;
    };
    const nearer = (a: number, b: number): number => ((gapTo(b) - gapTo(a) || b - a) < 0 ? b : a);
    const place = placeAt(point);
    const close = MOVES.map(({ offset }) => this.#byPlace.get(place + offset) ?? NONE).reduce(
      nearer,
      this.#byPlace.get(place) ?? NONE,
    );
    // No cell beyond those nine is nearer than one and a half spacings.
    return gapTo(close) < 1.4 * SPACING
      ? close
      : this.cells.reduce((best, _, cell) => nearer(best, cell), NONE);
  }

  /** Dijkstra's search. With no step dearer than seven, eight buckets in a ring serve as its queue. */
  #spread(origin: number, until: number): void {
    const [costs, next, neighbours] = [this.#costs.fill(UNREACHED), this.#next, this.#neighbours];
    if (origin === NONE) return;
    costs[origin] = 0;
    next[origin] = NONE;
    const buckets: number[][] = [[origin], [], [], [], [], [], [], []];
    for (let reached = 0, furthest = 0; reached <= furthest; reached++) {
      const bucket = buckets[reached % 8] ?? [];
      for (const cell of bucket) {
        if (costs[cell] !== reached) continue;
        if (cell === until) return;
        furthest = reached + 7;
        for (let move = 0; move < 8; move++) {
          const neighbour = neighbours[8 * cell + move] ?? NONE;
          const cost = reached + (COSTS[move] ?? 0);
          if (neighbour === NONE || cost >= (costs[neighbour] ?? 0)) continue;
          costs[neighbour] = cost;
          next[neighbour] = cell;
          buckets[cost % 8]?.push(neighbour);
        }
      }
      buckets[reached % 8] = [];
    }
  }
}
