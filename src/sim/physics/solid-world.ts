import { NO_ROTATION } from '../geometry/transform';
import { subtract, type Point, type Vec3 } from '../geometry/vector';
import { BODY } from '../rules';
import type { Collider } from '../scene/shape';
import type { ObjectStates } from '../world/state';
import { describeBox, RAPIER, rotation, vector } from './rapier';
import { isOpaque, type Solid } from './solid';

/** Rapier's interaction groups: membership in the high half, and the filter in the low. */
const CLOSED_SHAPES = 0x0001_0001;
const OPEN_SHAPES = 0x0002_0002;

/** Solids in Rapier, whose answers define sight and collision. */
export class SolidWorld {
  readonly #world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  readonly #byHandle = new Map<number, Solid>();

  constructor(solids: readonly Solid[]) {
    for (const solid of solids) {
      const groups = solid.mover?.open ? OPEN_SHAPES : CLOSED_SHAPES;
      const collider = this.#world.createCollider(
        describeBox(solid.box).setCollisionGroups(groups),
      );
      this.#byHandle.set(collider.handle, solid);
    }
    // Queries miss a collider until the world has stepped.
    this.#world.step();
  }

  firstHit(objects: ObjectStates, from: Vec3, to: Vec3): Solid | undefined {
    const counts = ({ handle }: RAPIER.Collider): boolean => {
      const solid = this.#byHandle.get(handle);
      return solid !== undefined && isOpaque(solid, objects, from);
    };
    const ray = new RAPIER.Ray(vector(from), vector(subtract(to, from)));
    const all = undefined;
    const hit = this.#world.castRay(ray, 1, true, all, all, all, all, counts);
    return hit ? this.#byHandle.get(hit.collider.handle) : undefined;
  }

  admitsBody([x, z]: Point, radius: number): boolean {
    const half = (BODY.height - BODY.stepHeight) / 2;
    return !this.#touches(new RAPIER.Cylinder(half, radius), {
      position: [x, BODY.stepHeight + half, z],
      rotation: NO_ROTATION,
    });
  }

  admitsBox(box: Collider): boolean {
    return !this.#touches(new RAPIER.Cuboid(...box.halfSize), box);
  }

  #touches(shape: RAPIER.Shape, at: Pick<Collider, 'position' | 'rotation'>): boolean {
    const [position, turn] = [vector(at.position), rotation(at.rotation)];
    return (
      this.#world.intersectionWithShape(position, turn, shape, undefined, CLOSED_SHAPES) !== null
    );
  }
}
