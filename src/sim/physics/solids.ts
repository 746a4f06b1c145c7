import { memo } from '../../base/memo';
import { distance, type Point, type Vec3 } from '../geometry/vector';
import { BODY } from '../rules';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import type { ObjectStates } from '../world/state';
import { BoxTree, type Leaf } from './box-tree';
import { ballAround, extentOf, joinExtents, type Ball, type Extent } from './extent';
import { Footprints } from './footprints';
import { BOX_MARGIN, plainOverlap } from './overlap';
import { packExtents, SightLine } from './sight-line';
import { isOpaque, solidsIn, stands, type Solid } from './solid';
import { SolidWorld } from './solid-world';

/** Ten times what Rapier's single precision can be off by in the largest scene. */
const RAY_MARGIN = 0.0002;

/**
 * A scene's walls and furniture. It holds every door both closed and open, and each query picks by
 * the state that it is given. So all episodes in the scene can share it.
 *
 * A call into Rapier costs as much as dozens of plain tests. So those answer wherever the answer is
 * beyond doubt, and Rapier is asked about whatever is close.
 */
export class Solids {
  readonly #solids: readonly Solid[];
  readonly #world: SolidWorld;
  readonly #tree: BoxTree<Solid>;
  readonly #footprints: Footprints;
  /** Around the solids of each object and its parts. */
  readonly #extents: ReadonlyMap<SceneObject, Float64Array>;
  readonly #sweeps: ReadonlyMap<string, Ball>;
  readonly #line = new SightLine();
  /** The last occluder, tested first since it is likely to hide the next point too. It never changes an answer. */
  #lastCover: Leaf<Solid> | null = null;

  constructor(scene: Scene) {
    const solids = solidsIn(scene);
    this.#solids = solids;
    this.#world = new SolidWorld(solids);
    this.#tree = new BoxTree(solids, RAY_MARGIN);
    this.#footprints = new Footprints(
      solids.filter(({ mover }) => !mover?.open).map(({ box }) => box),
    );
    const extents = new Map<SceneObject, Extent>();
    const sweeps = new Map<string, Extent>();
    for (const { box, owners, mover } of solids) {
      const extent = extentOf(box, 2 * RAY_MARGIN);
      for (const owner of owners)
        extents.set(owner, joinExtents(extents.get(owner) ?? extent, extent));
      if (mover) sweeps.set(mover.id, joinExtents(sweeps.get(mover.id) ?? extent, extent));
    }
    this.#sweeps = new Map([...sweeps].map(([id, extent]) => [id, ballAround(extent)]));
    this.#extents = new Map([...extents].map(([owner, extent]) => [owner, packExtents([extent])]));
  }

  /** Around all that a part's joint moves, closed and open. No sight line outside it depends on that joint. */
  sweepOf(id: string): Ball | undefined {
    return this.#sweeps.get(id);
  }

  /** The `owners` of the first opaque solid between two points. */
  firstHit(objects: ObjectStates, from: Vec3, to: Vec3): Solid['owners'] | undefined {
    const { sure, possible } = this.#tree.firstHits(this.#line.aim(from, to), (solid) =>
      isOpaque(solid, objects, from),
    );
    return possible.every(({ owners }) => sure && owners[0] === sure.item.owners[0])
      ? sure?.item.owners
      : this.#world.firstHit(objects, from, to)?.owners;
  }

  /** Whether a sight line meets nothing, or meets this object or a part of it first. */
  shows(objects: ObjectStates, from: Vec3, to: Vec3, object: SceneObject): boolean {
    this.#line.aim(from, to);
    return !this.#isCovered(objects, from, object) && this.#reaches(objects, from, to, object);
  }

  /** Whether the last occluder hides the object from the line that is aimed. */
  #isCovered(objects: ObjectStates, from: Vec3, object: SceneObject): boolean {
    const cover = this.#lastCover;
    if (!cover) return false;
    const coveredAt = this.#line.enters(cover.packed, -RAY_MARGIN);
    if (coveredAt > 1 || !isOpaque(cover.item, objects, from)) return false;
    const own = this.#extents.get(object);
    return !own || !this.#line.meets(own, 0, coveredAt);
  }

  #reaches(objects: ObjectStates, from: Vec3, to: Vec3, object: SceneObject): boolean {
    const { sure, possible } = this.#tree.firstHits(this.#line, (solid) =>
      isOpaque(solid, objects, from),
    );
    const isOwn = ({ owners }: Solid): boolean => owners.includes(object);
    if (possible.every(isOwn)) return true;
    if (sure && !possible.some(isOwn)) {
      this.#lastCover = sure;
      return false;
    }
    const hit = this.#world.firstHit(objects, from, to);
    return hit === undefined || isOwn(hit);
  }

  /** Whether the agent could stand here, with this much room to spare. */
  admitsBody(point: Point, clearance = 0): boolean {
    const radius = BODY.radius + clearance;
    return (
      this.#footprints.admit(point[0], point[1], radius) ?? this.#world.admitsBody(point, radius)
    );
  }

  /** Whether the agent could stand at each of the points that cut a line into equal strides. The first is left out. */
  admitsWalk(from: Point, to: Point, strides: number): boolean {
    const doubtful: Point[] = [];
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const x = stride === strides ? to[0] : from[0] + (to[0] - from[0]) * share;
      const z = stride === strides ? to[1] : from[1] + (to[1] - from[1]) * share;
      const admits = this.#footprints.admit(x, z, BODY.radius);
      if (admits === false) return false;
      if (admits === undefined) doubtful.push([x, z]);
    }
    return doubtful.every((point) => this.#world.admitsBody(point, BODY.radius));
  }

  /** Whether a box would be clear of everything, with every door closed. */
  admitsBox(box: Collider): boolean {
    let isClear = true;
    for (const solid of this.#tree.within(extentOf(box, BOX_MARGIN))) {
      const overlaps = !solid.mover?.open && plainOverlap(box, solid.box);
      if (overlaps) return false;
      if (overlaps === undefined) isClear = false;
    }
    return isClear || this.#world.admitsBox(box);
  }

  /** The boxes that stand, in this state, within about `radius` of a point. */
  boxesAround(objects: ObjectStates, point: Vec3, radius: number): Collider[] {
    return this.#solids
      .filter(
        ({ box }) => distance(box.position, point) < radius + distance(box.halfSize, [0, 0, 0]),
      )
      .filter((solid) => stands(solid, objects))
      .map((solid) => solid.box);
  }
}

export const solidsOf = memo((scene: Scene) => new Solids(scene));
