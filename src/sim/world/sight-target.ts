/** Each object's geometry for tests of sight and reach. It is cached until the object moves. */
import { memo } from '../../base/memo';
import { toWorld, type Transform } from '../geometry/transform';
import { add, distance, type Vec3 } from '../geometry/vector';
import { SMALL_OBJECT } from '../rules';
import { boundsAround, centreOf, sizeOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { findObject, fixedFrame, frameOf, isMoved, isShutIn } from './frames';
import type { ObjectStates, Spot } from './state';

export interface SightTarget {
  readonly object: SceneObject;
  readonly isSmall: boolean;
  /** An open door can also be seen and reached at the opening it leaves, so it can always be shut again. */
  readonly frames: readonly Transform[];
  /** Where sight lines are aimed, in the world. */
  readonly points: readonly Vec3[];
  /** The bounding sphere of those points. */
  readonly centre: Vec3;
  readonly radius: number;
  /** No point of the object is this far from the origin of its frame. */
  readonly span: number;
}

/** In the object's frame: its large shapes, and across its surface. */
const sightPoints = memo((object: SceneObject): Vec3[] => {
  const bulk = ({ halfSize: [x, y, z] }: Collider): number => x * y + y * z + z * x;
  const boxes = object.colliders.toSorted((a, b) => bulk(b) - bulk(a)).slice(0, 5);
  const spread = (make: (a: number, b: number) => Vec3): Vec3[] =>
    [-0.8, 0.8].flatMap((a) => [-0.8, 0.8].map((b) => make(a, b)));
  const { surface } = object;
  return [
    ...boxes.map((box) => box.position),
    ...boxes.slice(0, 1).flatMap((box) => {
      const [x, y, z] = box.halfSize;
      return spread((a, b) => toWorld(box, [a * x, (a * b * y) / 0.8, b * z]));
    }),
    ...(surface
      ? spread((a, b) =>
          add(surface.centre, [(a * surface.size[0]) / 2, 0.01, (b * surface.size[1]) / 2]),
        )
      : []),
  ];
});

const spanOf = memo(
  ({ bounds: { min, max } }: SceneObject): number =>
    0.001 + distance(min, [0, 0, 0]) + distance(max, [0, 0, 0]),
);

function computeTarget(scene: Scene, objects: ObjectStates, object: SceneObject): SightTarget {
  const frame = frameOf(scene, objects, object);
  const opening =
    object.joint && objects[object.id]?.is_open ? [fixedFrame(scene, object, false)] : [];
  const frames = frame ? [...opening, frame] : [];
  const points = frames.flatMap((each) => sightPoints(object).map((point) => toWorld(each, point)));
  const centre = points.length > 0 ? centreOf(boundsAround(points)) : object.position;
  return {
    object,
    isSmall: Math.max(...sizeOf(object.bounds)) < SMALL_OBJECT.size,
    frames,
    points,
    centre,
    radius: Math.max(0, ...points.map((point) => distance(centre, point))),
    span: spanOf(object),
  };
}

/** A cached target, with all of the state that it depends on. */
interface CacheEntry {
  readonly spot: Spot | null | undefined;
  readonly isOpen: boolean | undefined;
  /** The object itself, or the surface under it, if a joint has moved that. */
  readonly moved: SceneObject | undefined;
  readonly target: SightTarget;
}

const cacheOf = memo((_: Scene) => new Map<SceneObject, CacheEntry>());

export function sightTargetOf(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): SightTarget {
  const state = objects[object.id];
  const spot = state?.spot;
  const isOpen = state?.is_open;
  const base = object.portable ? findObject(scene, state?.on_top_of) : object;
  const moved = base && isMoved(scene, objects, base) ? base : undefined;
  const cache = cacheOf(scene);
  const cached = cache.get(object);
  const isStill = cached?.spot?.position === spot?.position && cached?.spot?.yaw === spot?.yaw;
  if (cached && isStill && cached.isOpen === isOpen && cached.moved === moved) return cached.target;
  const target = computeTarget(scene, objects, object);
  cache.set(object, { spot, isOpen, moved, target });
  return target;
}

const exposedIn = memo((scene: Scene) =>
  memo((objects: ObjectStates) =>
    scene.objects
      .filter((object) => !isShutIn(scene, objects, object))
      .map((object) => sightTargetOf(scene, objects, object)),
  ),
);

/** The targets of the objects that nothing shuts in, in the scene's order. */
export function exposedTargets(scene: Scene, objects: ObjectStates): readonly SightTarget[] {
  return exposedIn(scene)(objects);
}
