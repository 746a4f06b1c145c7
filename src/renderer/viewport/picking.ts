import { toLocal } from '../../sim/geometry/transform';
import type { Vec3 } from '../../sim/geometry/vector';
import { sizeOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { frameOf } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';

/** A mesh's surface lies on its collider's, or a little outside it. */
const SLACK = 0.02;

/** The smallest object at a point that a click has hit. Merged meshes cannot say which object they are. */
export function objectAt(scene: Scene, state: WorldState, point: Vec3): string | null {
  const holds = (object: SceneObject): boolean => {
    const frame = frameOf(scene, state.objects, object);
    const local = frame && toLocal(frame, point);
    return (
      !!local &&
      object.colliders.some((box) =>
        toLocal(box, local).every(
          (offset, axis) => Math.abs(offset) <= (box.halfSize[axis] ?? 0) + SLACK,
        ),
      )
    );
  };
  const bulk = ({ bounds }: SceneObject): number =>
    sizeOf(bounds).reduce((total, side) => total + side);
  return scene.objects.filter(holds).sort((a, b) => bulk(a) - bulk(b))[0]?.id ?? null;
}
