/** A bounding volume hierarchy over oriented boxes, for following a segment without allocating. */
import { rotate } from '../geometry/transform';
import type { Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';
import { extentOf, joinExtents, type Extent } from './extent';

/** One of a box's own axes, with where the box's centre lies along it and how far the box reaches. */
interface Axis {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly centre: number;
  readonly half: number;
}

export interface Leaf<Item> {
  readonly item: Item;
  readonly axes: readonly Axis[];
}

interface Node<Item> {
  readonly extent: Extent;
  /** The children, in their order along `split`. A node has either both or a leaf. */
  readonly low: Node<Item> | null;
  readonly high: Node<Item> | null;
  readonly split: 0 | 1 | 2;
  readonly leaf: Leaf<Item> | null;
}

const UNITS: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function axesOf({ position, rotation, halfSize }: Collider): Axis[] {
  return UNITS.map((unit, index) => {
    const [x, y, z] = rotate(rotation, unit);
    const centre = x * position[0] + y * position[1] + z * position[2];
    return { x, y, z, centre, half: halfSize[index] ?? 0 };
  });
}

function areaOf({ minX, minY, minZ, maxX, maxY, maxZ }: Extent): number {
  return (maxX - minX) * (maxY - minY + maxZ - minZ) + (maxY - minY) * (maxZ - minZ);
}

function middle({ extent }: Node<unknown>, axis: 0 | 1 | 2): number {
  if (axis === 0) return extent.minX + extent.maxX;
  return axis === 1 ? extent.minY + extent.maxY : extent.minZ + extent.maxZ;
}

/** For each count of the first nodes, from one: their area times that count. */
function runningCosts(nodes: readonly Node<unknown>[]): number[] {
  let around: Extent | undefined;
  return nodes.map(({ extent }, index) => {
    around = around ? joinExtents(around, extent) : extent;
    return areaOf(around) * (index + 1);
  });
}

/** Cuts the longest side where the halves' areas are least, but never so unevenly that the tree grows deep. */
function join<Item>(nodes: Node<Item>[]): Node<Item> | null {
  if (nodes.length < 2) return nodes[0] ?? null;
  const extent = nodes.map((node) => node.extent).reduce(joinExtents);
  const sides = [extent.maxX - extent.minX, extent.maxY - extent.minY, extent.maxZ - extent.minZ];
  const split = Math.max(0, sides.indexOf(Math.max(...sides))) as 0 | 1 | 2;
  nodes.sort((a, b) => middle(a, split) - middle(b, split));

  const [before, after] = [runningCosts(nodes), runningCosts(nodes.toReversed())];
  const costAt = (cut: number): number =>
    (before[cut - 1] ?? 0) + (after[nodes.length - cut - 1] ?? 0);
  const fewest = Math.ceil(nodes.length / 16);
  let best = nodes.length >> 1;
  for (let cut = fewest; cut <= nodes.length - fewest; cut++)
    if (costAt(cut) < costAt(best)) best = cut;
  return {
    extent,
    low: join(nodes.slice(0, best)),
    high: join(nodes.slice(best)),
    split,
    leaf: null,
  };
}

/** Keeps a division by a direction finite. */
function unlessZero(value: number): number {
  return value === 0 ? 1e-300 : value;
}

/** A place along it is a share of its length, from 0 to 1. A miss is at infinity. */
export class Segment {
  readonly #x: number;
  readonly #y: number;
  readonly #z: number;
  readonly #dx: number;
  readonly #dy: number;
  readonly #dz: number;

  constructor(from: Vec3, to: Vec3) {
    this.#x = from[0];
    this.#y = from[1];
    this.#z = from[2];
    this.#dx = unlessZero(to[0] - from[0]);
    this.#dy = unlessZero(to[1] - from[1]);
    this.#dz = unlessZero(to[2] - from[2]);
  }

  rises(axis: 0 | 1 | 2): boolean {
    return (axis === 0 ? this.#dx : axis === 1 ? this.#dy : this.#dz) > 0;
  }

  entersExtent({ minX, minY, minZ, maxX, maxY, maxZ }: Extent): number {
    const x = this.#dx > 0;
    const y = this.#dy > 0;
    const z = this.#dz > 0;
    const enters = Math.max(
      0,
      ((x ? minX : maxX) - this.#x) / this.#dx,
      ((y ? minY : maxY) - this.#y) / this.#dy,
      ((z ? minZ : maxZ) - this.#z) / this.#dz,
    );
    const isHit =
      enters <= 1 &&
      enters <= ((x ? maxX : minX) - this.#x) / this.#dx &&
      enters <= ((z ? maxZ : minZ) - this.#z) / this.#dz &&
      enters <= ((y ? maxY : minY) - this.#y) / this.#dy;
    return isHit ? enters : Infinity;
  }

  /** Into the box once that has grown by `margin` on every side. A negative one shrinks it. */
  entersBox({ axes }: Leaf<unknown>, margin: number): number {
    let enters = 0;
    let leaves = 1;
    for (const { x, y, z, centre, half } of axes) {
      const speed = unlessZero(x * this.#dx + y * this.#dy + z * this.#dz);
      const gap = centre - (x * this.#x + y * this.#y + z * this.#z);
      const reach = speed > 0 ? half + margin : -half - margin;
      const first = (gap - reach) / speed;
      const last = (gap + reach) / speed;
      if (first > enters) enters = first;
      if (last < leaves) leaves = last;
      if (enters > leaves) return Infinity;
    }
    return enters;
  }
}

export interface Hits<Item> {
  /** The box that is hit first of those that are hit beyond doubt. */
  readonly sure: Leaf<Item> | null;
  /** Every item that could be the first, given the margin. */
  readonly possible: readonly Item[];
}

export class BoxTree<Item extends { readonly box: Collider }> {
  readonly #root: Node<Item> | null;
  readonly #margin: number;

  /** `margin` is how far a box's side may be from where it is said to be. */
  constructor(items: readonly Item[], margin: number) {
    this.#margin = margin;
    this.#root = join(
      items.map((item) => ({
        extent: extentOf(item.box, 2 * margin),
        low: null,
        high: null,
        split: 0,
        leaf: { item, axes: axesOf(item.box) },
      })),
    );
  }

  firstHits(segment: Segment, counts: (item: Item) => boolean): Hits<Item> {
    const met: { readonly item: Item; readonly at: number }[] = [];
    let sure: Leaf<Item> | null = null;
    let reach = 1;
    const waiting = [this.#root];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (segment.entersExtent(node.extent) > reach) continue;
      const { leaf } = node;
      if (!leaf) {
        if (segment.rises(node.split)) waiting.push(node.high, node.low);
        else waiting.push(node.low, node.high);
        continue;
      }
      const at = segment.entersBox(leaf, this.#margin);
      if (at > reach || !counts(leaf.item)) continue;
      met.push({ item: leaf.item, at });
      const atLatest = segment.entersBox(leaf, -this.#margin);
      if (atLatest <= reach) {
        sure = leaf;
        reach = atLatest;
      }
    }
    const possible: Item[] = [];
    for (const { item, at } of met) if (at <= reach) possible.push(item);
    return { sure, possible };
  }
}
