import type { BufferGeometry } from 'three';
import type { Transform } from '../../sim/geometry/transform';
import type { Flags } from '../../sim/scene/scene';
import type { Material, Primitive } from '../../sim/scene/shape';
import { matrixOf, primitiveGeometry, withMetricUvs } from './geometry';

type Materials = Readonly<Record<string, Material>>;

const NEUTRAL: Material = { color: '#8a8f99', roughness: 1 };

/** An indexed geometry in one material. */
export interface MeshSurface {
  readonly geometry: BufferGeometry;
  readonly material: Material;
  /** Without it, it is drawn in every state. */
  readonly isShown?: (flags: Flags) => boolean;
}

export function materialIn(materials: Materials, name: string): Material {
  return materials[name] ?? NEUTRAL;
}

/** A primitive that changes its material when it is on gives a surface for each. */
export function surfacesOf(
  primitives: readonly Primitive[],
  materials: Materials,
  frame?: Transform,
): MeshSurface[] {
  const matrix = frame && matrixOf(frame);
  return primitives.flatMap((primitive) => {
    const { material, materialWhenOn, shownWhen } = primitive;
    const looks = [material, materialWhenOn].flatMap((name) =>
      name === undefined ? [] : materialIn(materials, name),
    );
    const geometry = primitiveGeometry(primitive);
    if (looks.some(({ texture }) => texture)) withMetricUvs(geometry);
    if (matrix) geometry.applyMatrix4(matrix);
    return looks.map((look, index) => ({
      geometry,
      material: look,
      isShown: (flags: Flags) =>
        (!shownWhen || flags[shownWhen] === true) &&
        (!materialWhenOn || (flags.is_on === true) === (index === 1)),
    }));
  });
}

/** Surfaces that move and hide together. The batch that draws them reads these fields on each frame. */
export class MeshPart {
  visible = true;
  frame: Transform | undefined;
  flags: Flags = {};
  #surfaces: readonly MeshSurface[];

  constructor(surfaces: readonly MeshSurface[]) {
    this.#surfaces = surfaces;
  }

  /** Called once, by the batch that copies them. They are then dropped, to free thousands of small geometries. */
  takeSurfaces(): readonly MeshSurface[] {
    const surfaces = this.#surfaces;
    this.#surfaces = [];
    return surfaces;
  }
}
