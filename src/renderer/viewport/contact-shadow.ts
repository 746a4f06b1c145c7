/** The dark rim where a thing meets what it stands on, which is finer than the cells of the baked light. */
import * as THREE from 'three';
import { add, distance, subtract, type Vec3 } from '../../sim/geometry/vector';
import { boundsAround, centreOf, cornersOf, footprintOf, sizeOf } from '../../sim/scene/bounds';
import type { SceneObject } from '../../sim/scene/scene';
import type { Bounds } from '../../sim/scene/shape';
import { FADE, type MeshSurface } from './mesh-part';

/** In metres above the ground. A seat or a table top shades the floor from higher up than a leg or a rail does. */
const HIGHEST = { onSurface: 0.03, slim: 0.22, broad: 0.8 };
/** In square metres. */
const BROAD = 0.12;
/** A shadow on the floor lies above any rug. */
const LIFT = { floor: 0.012, surface: 0.0012 };
const MOST_PATCHES = 7;
const SIDES = 12;

/** From the inside out: each ring's distance beyond the outline, in blurs, and its darkness. */
const RINGS = [
  [-0.5, 1],
  [0.25, 0.4],
  [1, 0],
] as const;

function patch(bounds: Bounds, isRound: boolean, blur: number, y: number): THREE.BufferGeometry {
  const [[x, , z], [width, , depth]] = [centreOf(bounds), sizeOf(bounds)];
  const [positions, fades, indexes]: [number[], number[], number[]] = [[], [], []];
  for (const [ring, [beyond, fade]] of RINGS.entries())
    for (let side = 0; side < SIDES; side++) {
      // A box has three points at each corner, of which the first and last end its straight sides.
      const turns = isRound ? side / SIDES : Math.floor(side / 3) / 4 + (side % 3) / 8;
      const [cos, sin] = [Math.cos(turns * 2 * Math.PI), Math.sin(turns * 2 * Math.PI)];
      const [signX, signZ] = [side < 3 || side > 8 ? 1 : -1, side < 6 ? 1 : -1];
      const reach = (size: number, sign: number, share: number): number => {
        if (isRound) return share * Math.max(0, size * 0.45 + beyond * blur);
        const core = Math.max(0, size / 2 - blur / 2);
        return sign * core + share * (beyond + 0.5) * blur;
      };
      positions.push(x + reach(width, signX, cos), y, z + reach(depth, signZ, sin));
      fades.push(fade);
      const [here, next] = [ring * SIDES + side, ring * SIDES + ((side + 1) % SIDES)];
      if (ring > 0) indexes.push(here, here - SIDES, next, next, here - SIDES, next - SIDES);
      else if (side > 0 && next > 0) indexes.push(0, next, here);
    }
  const attribute = (values: number[], size: number): THREE.BufferAttribute =>
    new THREE.Float32BufferAttribute(values, size);
  const [normals, uvs] = [fades.flatMap(() => [0, 1, 0]), fades.flatMap(() => [0, 0])];
  return new THREE.BufferGeometry()
    .setIndex(indexes)
    .setAttribute('position', attribute(positions, 3))
    .setAttribute('normal', attribute(normals, 3))
    .setAttribute('uv', attribute(uvs, 2))
    .setAttribute(FADE, attribute(fades, 1));
}

/** Under a shape whose bounds are given from the ground up. It is softer and fainter under a raised one. */
export function shadowUnder(bounds: Bounds, isRound: boolean, isOnFloor: boolean): MeshSurface {
  const [width, height, depth] = sizeOf(bounds);
  const gap = Math.max(0, bounds.min[1]);
  const bulk = Math.min(height, Math.max(width, depth));
  const spill = Math.min(isOnFloor ? 0.12 : 0.045, 0.008 + bulk * 0.3 + gap * 0.6);
  // The blur of a raised shape grows inwards, so that it never comes through a wall.
  const inset: Vec3 = [Math.min(gap, width) * 0.12, 0, Math.min(gap, depth) * 0.12];
  const outline = { min: add(bounds.min, inset), max: subtract(bounds.max, inset) };
  const blur = spill + Math.min(inset[0], inset[2]) * 1.5;
  return {
    geometry: patch(outline, isRound, blur, isOnFloor ? LIFT.floor : LIFT.surface),
    material: { color: '#000000', roughness: 1, opacity: 0.5 / (1 + 1.6 * gap) },
  };
}

/** In the object's own frame. What hangs, swings or lies flat on the floor has none. */
export function contactShadows(object: SceneObject): MeshSurface[] {
  const isOnFloor = object.position[1] < 0.01;
  const stands = isOnFloor || object.portable || object.parent !== null;
  if (!stands || object.joint || object.enclosedBy || (isOnFloor && object.bounds.max[1] < 0.03))
    return [];
  const highest = (bounds: Bounds): number =>
    HIGHEST[isOnFloor ? (footprintOf({ bounds }) > BROAD ? 'broad' : 'slim') : 'onSurface'];
  const low = object.colliders
    .map((box) => ({ box, bounds: boundsAround(cornersOf(box)) }))
    .filter(({ bounds }) => bounds.min[1] < highest(bounds))
    .sort((a, b) => footprintOf(b) - footprintOf(a));
  const covers = ({ min, max }: Bounds, other: Bounds): boolean => {
    const [x, , z] = centreOf(other);
    const isAsLow = min[1] < other.min[1] + 0.05;
    return isAsLow && x > min[0] && x < max[0] && z > min[2] && z < max[2];
  };
  return low
    .filter((each, index) => !low.slice(0, index).some(({ bounds }) => covers(bounds, each.bounds)))
    .slice(0, MOST_PATCHES)
    .map(({ box, bounds }) => {
      const isBox = object.primitives.some(
        ({ shape, position }) => shape.kind === 'box' && distance(position, box.position) < 0.002,
      );
      return shadowUnder(bounds, !isBox, isOnFloor);
    });
}
