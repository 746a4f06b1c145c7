import { memo } from '../../base/memo';
import { contains } from '../../sim/geometry/polygon';
import { boxesOverlap } from '../../sim/physics/rapier';
import { boundsAround, cornersOf } from '../../sim/scene/bounds';
import type { Collider } from '../../sim/scene/shape';
import { inWorld, type Placement } from './placement';
import type { Site } from './site';

/** Things may touch, as the units of a counter do. */
const TOUCH = 0.0015;

const boundsOf = memo((box: Collider) => boundsAround(cornersOf(box)));

function meet(a: Collider, b: Collider): boolean {
  const [one, other] = [boundsOf(a), boundsOf(b)];
  const isApart = ([0, 1, 2] as const).some(
    (axis) => one.max[axis] < other.min[axis] || other.max[axis] < one.min[axis],
  );
  return !isApart && boxesOverlap(a, b);
}

function boxAt(placement: Placement, box: Collider): Collider {
  const [x, y, z] = box.halfSize;
  const less = (half: number): number => Math.max(half - TOUCH, half / 2);
  // A loose thing gets space around it, and above it for the lift that the simulator tests it with.
  return placement.thing.mount === 'loose'
    ? inWorld(placement, {
        ...box,
        position: [box.position[0], box.position[1] + 0.006, box.position[2]],
        halfSize: [x + 0.003, y + 0.002, z + 0.003],
      })
    : inWorld(placement, { ...box, halfSize: [less(x), less(y), less(z)] });
}

const outlineOf = memo((placement: Placement) => boxAt(placement, placement.body.outline));
const solidsOf = memo((placement: Placement) =>
  placement.body.solids.map((box) => boxAt(placement, box)),
);

function collide(a: Placement, b: Placement): boolean {
  if (!meet(outlineOf(a), outlineOf(b))) return false;
  const near = solidsOf(b).filter((box) => meet(box, outlineOf(a)));
  return near.some((other) => solidsOf(a).some((one) => meet(one, other)));
}

/** Whether it lies within the room, and clear of what is there and of what must stay clear. */
export function isFree(site: Site, others: readonly Placement[], placement: Placement): boolean {
  const { mount } = placement.thing;
  const barred = mount === 'wall' || mount === 'door' ? site.openings : site.lanes;
  return (
    contains(site.room.polygon, placement.at) &&
    ![...site.borders, ...barred].some((box) => meet(box, outlineOf(placement))) &&
    !others.some((other) => collide(placement, other))
  );
}
