import { NO_ROTATION, placeBox, toLocal } from '../geometry/transform';
import { distance, subtract, type Point, type Vec3 } from '../geometry/vector';
import { memo } from '../memo';
import { BODY } from '../rules';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { fixedFrame, moverOf } from '../world/frames';
import type { ObjectStates } from '../world/state';
import { describeBox, RAPIER, rotation, vector } from './rapier';

interface Solid {
  readonly box: Collider;
  /** Null for a wall. */
  readonly owner: SceneObject | null;
  /** For what a joint moves: the part with that joint, and which of its two shapes this is. */
  readonly mover?: { readonly id: string; readonly open: boolean };
}

/** Rapier's interaction groups: membership in the high half, and the filter in the low. */
const CLOSED_SHAPES = 0x0001_0001;
const OPEN_SHAPES = 0x0002_0002;

function solidsIn(scene: Scene): Solid[] {
  const walls = scene.walls.flatMap((wall) => wall.colliders.map((box) => ({ box, owner: null })));
  const furniture = scene.objects
    .filter((object) => !object.portable)
    .flatMap((owner) => {
      const mover = moverOf(scene, owner);
      return (mover ? [false, true] : [false]).flatMap((open) =>
        owner.colliders.map((collider) => ({
          box: placeBox(fixedFrame(scene, owner, open), collider),
          owner,
          ...(mover && { mover: { id: mover.id, open } }),
        })),
      );
    });
  return [...walls, ...furniture];
}

function stands({ mover }: Solid, objects: ObjectStates): boolean {
  return !mover || mover.open === (objects[mover.id]?.is_open === true);
}

function encloses(box: Collider, point: Vec3): boolean {
  return toLocal(box, point).every((offset, axis) => Math.abs(offset) <= (box.halfSize[axis] ?? 0));
}

/**
 * A scene's walls and furniture. It holds every door both closed and open, and each query picks by
 * the state that it is given. So it never changes, and all episodes in the scene can share it.
 */
class Solids {
  readonly #world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  readonly #byHandle = new Map<number, Solid>();

  constructor(scene: Scene) {
    for (const solid of solidsIn(scene)) {
      const groups = solid.mover?.open ? OPEN_SHAPES : CLOSED_SHAPES;
      const collider = this.#world.createCollider(
        describeBox(solid.box).setCollisionGroups(groups),
      );
      this.#byHandle.set(collider.handle, solid);
    }
    // Queries miss a collider until the world has stepped.
    this.#world.step();
  }

  /** The first opaque thing between two points: an object, a wall, or nothing. */
  firstHit(objects: ObjectStates, from: Vec3, to: Vec3): SceneObject | 'wall' | undefined {
    const isOpaque = (collider: RAPIER.Collider): boolean => {
      const solid = this.#byHandle.get(collider.handle);
      if (!solid || solid.box.transparent || !stands(solid, objects)) return false;
      // An open door does not stop the body, so the eye can be inside one.
      return !(solid.mover?.open && encloses(solid.box, from));
    };
    const ray = new RAPIER.Ray(vector(from), vector(subtract(to, from)));
    const all = undefined;
    const hit = this.#world.castRay(ray, 1, true, all, all, all, all, isOpaque);
    return hit ? (this.#byHandle.get(hit.collider.handle)?.owner ?? 'wall') : undefined;
  }

  /** Whether the agent could stand here, with this much room to spare. */
  admitsBody([x, z]: Point, clearance = 0): boolean {
    const half = (BODY.height - BODY.stepHeight) / 2;
    const body = new RAPIER.Cylinder(half, BODY.radius + clearance);
    return !this.#touches(body, {
      position: [x, BODY.stepHeight + half, z],
      rotation: NO_ROTATION,
    });
  }

  /** Whether a box would be clear of everything, with every door closed. */
  admitsBox(box: Collider): boolean {
    return !this.#touches(new RAPIER.Cuboid(...box.halfSize), box);
  }

  /** The boxes that stand, in this state, within about `radius` of a point. */
  boxesAround(objects: ObjectStates, point: Vec3, radius: number): Collider[] {
    return [...this.#byHandle.values()]
      .filter((solid) => stands(solid, objects))
      .map((solid) => solid.box)
      .filter((box) => distance(box.position, point) < radius + distance(box.halfSize, [0, 0, 0]));
  }

  #touches(shape: RAPIER.Shape, at: Pick<Collider, 'position' | 'rotation'>): boolean {
    const [position, turn] = [vector(at.position), rotation(at.rotation)];
    return (
      this.#world.intersectionWithShape(position, turn, shape, undefined, CLOSED_SHAPES) !== null
    );
  }
}

export const solidsOf = memo((scene: Scene) => new Solids(scene));
