/** Each object's geometry for tests of sight and reach. An object that lies as before has the very same target. */
import { memo } from '../../base/memo';
import { toWorld, type Transform } from '../geometry/transform';
import { add, distance, type Vec3 } from '../geometry/vector';
import { SMALL_OBJECT } from '../rules';
import { boundsAround, centreOf, sizeOf } from '../scene/bounds';
import type { Scene, SceneObject } from '../scene/scene';
import type { Collider } from '../scene/shape';
import { findObject, fixedFrame, frameOf, isMoved } from './frames';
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
  return targetIn(object, frame ? [...opening, frame] : []);
}

export function targetIn(object: SceneObject, frames: readonly Transform[]): SightTarget {
  const points: Vec3[] = [];
  for (const each of frames)
    for (const point of sightPoints(object)) points.push(toWorld(each, point));
  const centre = points.length > 0 ? centreOf(boundsAround(points)) : object.position;
  return {
    object,
    isSmall: Math.max(...sizeOf(object.bounds)) < SMALL_OBJECT.size,
    frames,
    points,
    centre,
    radius: points.reduce((furthest, point) => Math.max(furthest, distance(centre, point)), 0),
    span: spanOf(object),
  };
}

const knownIn = memo((_: Scene) => ({
  /** An object's targets while it has no spot: closed or in the hand, and then moved by its joint. */
  fixed: memo((_: SceneObject): (SightTarget | undefined)[] => []),
  /** The target of what lies at a spot, and the surface under it if a joint has moved that. */
  resting: new WeakMap<Spot, { slid: SceneObject | undefined; target: SightTarget }>(),
}));

export function sightTargetOf(
  scene: Scene,
  objects: ObjectStates,
  object: SceneObject,
): SightTarget {
  const { fixed, resting } = knownIn(scene);
  const state = object.portable ? objects[object.id] : undefined;
  if (!state?.spot) {
    const variant = Number(isMoved(scene, objects, object));
    return (fixed(object)[variant] ??= computeTarget(scene, objects, object));
  }
  const surface = findObject(scene, state.on_top_of);
  const slid = surface && isMoved(scene, objects, surface) ? surface : undefined;
  const known = resting.get(state.spot);
  if (known?.target.object === object && known.slid === slid) return known.target;
  const target = computeTarget(scene, objects, object);
  resting.set(state.spot, { slid, target });
  return target;
}
