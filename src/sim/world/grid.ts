/** Shortest ways over the cells of a floor. Cells go by their number, in typed arrays, since most steps search here. */
import { LRUCache } from 'lru-cache';
import { planDistance, type Point } from '../geometry/vector';

export const SPACING = 0.1;

/** A place on the walking grid where the agent can stand. */
export interface Cell {
  readonly point: Point;
  readonly room: string;
}

const NONE = -1;
const UNREACHED = 0x4000_0000;

function placeOf(column: number, row: number): number {
  return column * 10_000 + row;
}

function placeAt(point: Point): number {
  return placeOf(Math.round(point[0] / SPACING), Math.round(point[1] / SPACING));
}

/** Steps to the eight neighbours. Move `7 - i` is the opposite of move `i`. Costs of 5 and 7 approximate 1 and √2. */
const MOVES = [-1, 0, 1]
  .flatMap((x) =>
    [-1, 0, 1].map((z) => ({ offset: placeOf(x, z), cost: x === 0 || z === 0 ? 5 : 7 })),
  )
  .filter(({ offset }) => offset !== 0);
const COSTS = Int32Array.from(MOVES, ({ cost }) => cost);

/** Each cell's best cost and move so far, and eight buckets that could each hold every cell. */
function scratchFor(count: number): { costs: Int32Array; moves: Int8Array; buckets: Int32Array } {
  return {
    costs: new Int32Array(count),
    moves: new Int8Array(count),
    buckets: new Int32Array(8 * count),
  };
}

export class Grid {
  readonly cells: readonly Cell[];
  readonly #byPlace = new Map<number, number>();
  /** Eight for each cell. */
  readonly #neighbours: Int32Array;
  /** Walks end at the same few places again and again, so the ways to each are kept, as far as they have been needed. */
  readonly #ways = new LRUCache<number, Int8Array>({
    maxSize: 4_000_000,
    sizeCalculation: (ways) => ways.length + 1,
  });
  #scratch: ReturnType<typeof scratchFor> | undefined;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    cells.forEach(({ point }, cell) => this.#byPlace.set(placeAt(point), cell));
    this.#neighbours = new Int32Array(8 * cells.length).fill(NONE);
    for (const [place, cell] of this.#byPlace)
      MOVES.forEach(
        ({ offset }, move) =>
          (this.#neighbours[8 * cell + move] = this.#byPlace.get(place + offset) ?? NONE),
      );
  }

  nearest(point: Point): Cell | undefined {
    return this.cells[this.#nearest(point)];
  }

  reachedFrom(point: Point): Cell[] {
    const origin = this.#nearest(point);
    const ways = this.#spread(origin);
    return this.cells.filter((_, cell) => cell === origin || ways[cell] !== NONE);
  }

  /** From the cell nearest one point to the cell nearest the other. All cells must be connected. */
  path(from: Point, to: Point): Point[] {
    const origin = this.#nearest(to);
    let cell = this.#nearest(from);
    let ways = this.#ways.get(origin);
    if (!ways || (cell !== origin && ways[cell] === NONE))
      this.#ways.set(origin, (ways = this.#spread(origin, cell)));
    const points: Point[] = [];
    for (let here = this.cells[cell]; here; here = this.cells[cell]) {
      points.push(here.point);
      const move = ways[cell] ?? NONE;
      cell = move === NONE ? NONE : (this.#neighbours[8 * cell + move] ?? NONE);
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

  /**
   * Each cell's first move on its way to the origin, by Dijkstra's search. With no step dearer than seven, eight
   * buckets in a ring serve as its queue. It stops once it has reached `until`, and further cells get no move.
   */
  #spread(origin: number, until = NONE): Int8Array {
    const neighbours = this.#neighbours;
    const count = this.cells.length;
    const ways = new Int8Array(count).fill(NONE);
    if (origin === NONE) return ways;
    const { costs, moves, buckets } = (this.#scratch ??= scratchFor(count));
    const sizes = new Int32Array(8);
    costs.fill(UNREACHED);
    [costs[origin], moves[origin], buckets[0], sizes[0]] = [0, NONE, origin, 1];
    for (let reached = 0, furthest = 0; reached <= furthest; reached++) {
      const bucket = reached % 8;
      for (let place = 0; place < (sizes[bucket] ?? 0); place++) {
        const cell = buckets[bucket * count + place] ?? 0;
        if (costs[cell] !== reached) continue;
        ways[cell] = moves[cell] ?? NONE;
        if (cell === until) return ways;
        furthest = reached + 7;
        for (let move = 0; move < 8; move++) {
          const neighbour = neighbours[8 * cell + move] ?? NONE;
          const cost = reached + (COSTS[move] ?? 0);
          if (neighbour === NONE || cost >= (costs[neighbour] ?? 0)) continue;
          costs[neighbour] = cost;
          moves[neighbour] = 7 - move;
          const size = sizes[cost % 8] ?? 0;
          buckets[(cost % 8) * count + size] = neighbour;
          sizes[cost % 8] = size + 1;
        }
      }
      sizes[bucket] = 0;
    }
    return ways;
  }
}
