/** A bounding volume hierarchy over oriented boxes. */
import type { Collider } from '../scene/shape';
import { extentOf, joinExtents, type Extent } from './extent';
import { meetsPacked, packBox, packExtents, type SightLine } from './sight-line';

export interface Leaf<Item> {
  readonly item: Item;
  readonly packed: readonly number[];
}

interface Node<Item> {
  readonly extent: Extent;
  /** The children, in their order along `split`. A node has either both or a leaf. */
  readonly low: Node<Item> | null;
  readonly high: Node<Item> | null;
  readonly split: 0 | 1 | 2;
  readonly leaf: Leaf<Item> | null;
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

/** A node, then all beneath its low child, then all beneath its high one. */
function flatten<Item>(node: Node<Item> | null): Node<Item>[] {
  return node ? [node, ...flatten(node.low), ...flatten(node.high)] : [];
}

export interface Hits<Item> {
  /** The first box that is certainly hit, even allowing for the margin. */
  readonly sure: Leaf<Item> | null;
  /** Every item that could be the first, given the margin. */
  readonly possible: readonly Item[];
}

export class BoxTree<Item extends { readonly box: Collider }> {
  readonly #margin: number;
  // The nodes in the order of `flatten`, a column for each of their fields.
  readonly #extents: Float64Array;
  readonly #highs: Int32Array;
  readonly #splits: Int8Array;
  readonly #leaves: readonly (Leaf<Item> | null)[];
  // Scratch space for a search.
  readonly #waiting: Int32Array;
  readonly #metAt: Float64Array;

  /** `margin` is how far a box's side may be from where it is said to be. */
  constructor(items: readonly Item[], margin: number) {
    const nodes = flatten(
      join(
        items.map((item) => ({
          extent: extentOf(item.box, 2 * margin),
          low: null,
          high: null,
          split: 0,
          leaf: { item, packed: packBox(item.box) },
        })),
      ),
    );
    const places = new Map<Node<Item> | null, number>(nodes.map((node, place) => [node, place]));
    this.#margin = margin;
    this.#extents = packExtents(nodes.map(({ extent }) => extent));
    this.#highs = Int32Array.from(nodes, ({ high }) => places.get(high) ?? 0);
    this.#splits = Int8Array.from(nodes, ({ split }) => split);
    this.#leaves = nodes.map(({ leaf }) => leaf);
    this.#waiting = new Int32Array(nodes.length);
    this.#metAt = new Float64Array(items.length);
  }

  /** The items whose extents meet this one. */
  within(extent: Extent): Item[] {
    const items: Item[] = [];
    const waiting = this.#waiting;
    waiting[0] = 0;
    for (let count = Math.min(1, waiting.length); count > 0;) {
      const node = waiting[--count] ?? 0;
      if (!meetsPacked(extent, this.#extents, node)) continue;
      const leaf = this.#leaves[node];
      if (leaf) items.push(leaf.item);
      else {
        waiting[count++] = node + 1;
        waiting[count++] = this.#highs[node] ?? 0;
      }
    }
    return items;
  }

  firstHits(line: SightLine, counts: (item: Item) => boolean): Hits<Item> {
    const met: Item[] = [];
    const metAt = this.#metAt;
    let sure: Leaf<Item> | null = null;
    let reach = 1;
    const waiting = this.#waiting;
    waiting[0] = 0;
    for (let count = Math.min(1, waiting.length); count > 0;) {
      const node = waiting[--count] ?? 0;
      if (!line.meets(this.#extents, node, reach)) continue;
      const leaf = this.#leaves[node];
      if (!leaf) {
        const high = this.#highs[node] ?? 0;
        const rises = line.rises(this.#splits[node] ?? 0);
        waiting[count++] = rises ? high : node + 1;
        waiting[count++] = rises ? node + 1 : high;
        continue;
      }
      const at = line.enters(leaf.packed, this.#margin);
      if (at > reach || !counts(leaf.item)) continue;
      metAt[met.push(leaf.item) - 1] = at;
      const atLatest = line.enters(leaf.packed, -this.#margin);
      if (atLatest <= reach) {
        sure = leaf;
        reach = atLatest;
      }
    }
    return {
      sure,
      possible: met.length < 2 ? met : met.filter((_, index) => (metAt[index] ?? 0) <= reach),
    };
  }
}
