import * as THREE from 'three';
import { fromEuler } from '../../../sim/geometry/transform';
import type { Vec3 } from '../../../sim/geometry/vector';
import type { SceneObject } from '../../../sim/scene/scene';
import type { Bounds, Primitive, Shape } from '../../../sim/scene/shape';
import { matrixOf, primitiveGeometry } from '../geometry';
import {
  materialIn,
  primitiveSurfaces,
  transformed,
  type DrawnMaterial,
  type Materials,
  type MeshSurface,
} from '../mesh-part';
import { scatter } from '../noise';
import { TURN, type Solid } from './solids';

/** Draws an object in its own frame. */
export type Detail = (sketch: Sketch) => MeshSurface[];

/** Gives the surfaces that take a primitive's place. With `false` or `undefined`, the primitive is drawn as it is. */
type Redraw = (primitive: Primitive, index: number) => MeshSurface[] | false | undefined;

/** No surfaces, for a primitive that is left out. */
export const DROP: MeshSurface[] = [];

export type Details = Readonly<Record<string, Detail>>;

/** Of its own bounding box, before it is turned. A lathe or a tube has none. */
export function sizeOfShape(shape: Shape): Vec3 {
  if (shape.kind === 'box') return shape.size;
  if (shape.kind === 'cylinder') return [2 * shape.radius, shape.height, 2 * shape.radius];
  if (shape.kind !== 'ellipsoid') return [0, 0, 0];
  const [x, y, z] = shape.radii;
  return [2 * x, 2 * y, 2 * z];
}

/** Draws on a face of this size, about its middle, with x to the right of whoever looks at it and y up. */
export type Print = (width: number, height: number) => MeshSurface[];

/** Mirrors x without turning the triangles inside out. The simulator's axes are left-handed, and a print's are not. */
function mirrored(surfaces: MeshSurface[]): MeshSurface[] {
  for (const { index } of new Set(surfaces.map(({ geometry }) => geometry))) index?.array.reverse();
  return transformed(surfaces, new THREE.Matrix4().makeScale(-1, 1, 1));
}

/** Lays what faces +z at a place: upright, or on its back with its top towards -z. */
export function laid(face: 'front' | 'top', centre: Vec3, surfaces: MeshSurface[]): MeshSurface[] {
  const turn = new THREE.Matrix4().makeRotationX(face === 'top' ? -TURN / 4 : 0);
  return transformed(mirrored(surfaces), turn.setPosition(...centre));
}

export function printed(primitive: Primitive, face: 'front' | 'top', print: Print): MeshSurface[] {
  const { shape, position, rotation = [0, 0, 0] } = primitive;
  const [width, height, depth] = sizeOfShape(shape);
  const flat = print(width, face === 'top' ? depth : height);
  // A larger print is seen from further off, where its layers need more room between them.
  const spread = THREE.MathUtils.clamp(width / 0.12, 1, 6);
  transformed(flat, new THREE.Matrix4().makeScale(1, 1, spread));
  const surfaces = laid(face, face === 'top' ? [0, height / 2, 0] : [0, 0, depth / 2], flat);
  return transformed(surfaces, matrixOf({ position, rotation: fromEuler(rotation) }));
}

export function boundsOfSurfaces(surfaces: readonly MeshSurface[]): THREE.Box3 {
  const [whole, each] = [new THREE.Box3(), new THREE.Box3()];
  for (const { geometry } of surfaces)
    whole.union(each.setFromArray(geometry.getAttribute('position').array));
  return whole;
}

function stretched(surfaces: MeshSurface[], box: THREE.Box3): MeshSurface[] {
  const own = boundsOfSurfaces(surfaces);
  const factors = box.getSize(new THREE.Vector3()).divide(own.getSize(new THREE.Vector3()));
  const stretch = new THREE.Matrix4().makeScale(...factors.toArray());
  return transformed(
    surfaces,
    stretch.setPosition(own.min.multiply(factors).negate().add(box.min)),
  );
}

/**
 * An object's primitives, which are all that a scene keeps of its style, finish and size. A finish can be any material,
 * so a style is told by the kinds and the order of its shapes.
 */
export class Sketch {
  readonly primitives: readonly Primitive[];
  readonly bounds: Bounds;
  readonly #materials: Materials;
  readonly #seed: number;

  constructor({ primitives, bounds, position }: SceneObject, materials: Materials) {
    this.primitives = primitives;
    this.bounds = bounds;
    this.#materials = materials;
    this.#seed = Math.round(position[0] * 971 + position[2] * 613);
  }

  /** From -0.5 to 0.5, and the same each time that this object is drawn. */
  chance(draw: number): number {
    return scatter(this.#seed, draw);
  }

  count(kind: Shape['kind']): number {
    return this.primitives.filter(({ shape }) => shape.kind === kind).length;
  }

  materialOf(primitive: Primitive | undefined): DrawnMaterial {
    return materialIn(this.#materials, primitive?.material ?? '');
  }

  materialAt(index: number): DrawnMaterial {
    return this.materialOf(this.primitives.at(index));
  }

  /** As it is, or with a solid in the place of its shape. */
  drawn(primitive: Primitive, solid?: Solid): MeshSurface[] {
    return primitiveSurfaces(primitive, this.#materials, primitiveGeometry(primitive, solid));
  }

  printedOn(primitive: Primitive, face: 'front' | 'top', print: Print): MeshSurface[] {
    return [...this.drawn(primitive), ...printed(primitive, face, print)];
  }

  each(redraw?: Redraw): MeshSurface[] {
    return this.primitives.flatMap((primitive, index) => {
      const redrawn = redraw?.(primitive, index);
      return Array.isArray(redrawn) ? redrawn : this.drawn(primitive);
    });
  }

  /** Stretches surfaces to fill the object's bounds, so that they agree with its colliders at whatever size a scene gave it. */
  fitted(...groups: MeshSurface[][]): MeshSurface[] {
    const { min, max } = this.bounds;
    return stretched(groups.flat(), new THREE.Box3().setFromArray([...min, ...max]));
  }

  /** Puts surfaces in the place of some primitives, stretched to the box around those, and keeps the rest. */
  replacing(
    isReplaced: (primitive: Primitive, index: number) => boolean,
    draw: (size: Vec3) => MeshSurface[],
    redraw?: Redraw,
  ): MeshSurface[] {
    const box = boundsOfSurfaces(
      this.primitives.filter(isReplaced).flatMap((primitive) => this.drawn(primitive)),
    );
    if (box.isEmpty()) return this.each(redraw);
    const surfaces = stretched(draw(box.getSize(new THREE.Vector3()).toArray()), box);
    return [
      ...this.each((primitive, index) =>
        isReplaced(primitive, index) ? DROP : redraw?.(primitive, index),
      ),
      ...surfaces,
    ];
  }
}
