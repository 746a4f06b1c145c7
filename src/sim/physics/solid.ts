import { placeBox, toLocal } from '../geometry/transform';
import type { Vec3 } from '../geometry/vector';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { fixedFrame, lineage, moverOf } from '../world/frames';
import type { ObjectStates } from '../world/state';

/** One box of a wall or of furniture, in the world. */
export interface Solid {
  readonly box: Collider;
  /** Its object, then what that is part of. Empty for a wall. */
  readonly owners: readonly SceneObject[];
  /** For what a joint moves: the part with that joint, and which of its two shapes this is. */
  readonly mover: { readonly id: string; readonly open: boolean } | null;
}

/** Every door is there twice, closed and open. */
export function solidsIn(scene: Scene): Solid[] {
  const walls = scene.walls.flatMap((wall) =>
    wall.colliders.map((box) => ({ box, owners: [], mover: null })),
  );
  const furniture = scene.objects
    .filter((object) => !object.portable)
    .flatMap((owner) => {
      const mover = moverOf(scene, owner);
      const owners = lineage(scene, owner);
      return (mover ? [false, true] : [false]).flatMap((open) =>
        owner.colliders.map((collider) => ({
          box: placeBox(fixedFrame(scene, owner, open), collider),
          owners,
          mover: mover ? { id: mover.id, open } : null,
        })),
      );
    });
  return [...walls, ...furniture];
}

export function stands({ mover }: Solid, objects: ObjectStates): boolean {
  return !mover || mover.open === (objects[mover.id]?.is_open === true);
}

function encloses(box: Collider, point: Vec3): boolean {
  return toLocal(box, point).every((offset, axis) => Math.abs(offset) <= (box.halfSize[axis] ?? 0));
}

export function isOpaque(solid: Solid, objects: ObjectStates, eye: Vec3): boolean {
  if (solid.box.transparent || !stands(solid, objects)) return false;
  // An open door does not stop the body, so the eye can be inside one.
  return !(solid.mover?.open && encloses(solid.box, eye));
}
