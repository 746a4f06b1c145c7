import type { BufferGeometry } from 'three';
import type { Transform } from '../../sim/geometry/transform';
import type { Flags } from '../../sim/scene/scene';
import type { Material, Primitive } from '../../sim/scene/shape';
import { matrixOf, primitiveGeometry, withMetricUvs } from './geometry';
import type { Layer } from './textures';

type Materials = Readonly<Record<string, Material>>;

const NEUTRAL: Material = { color: '#8a8f99', roughness: 1 };

/** The name of a window's material, in every scene. */
export const WINDOW_PANE = 'daylight';

/** The name of a geometry's attribute that multiplies its material's opacity, if it has one. */
export const FADE = 'fade';

export interface DrawnMaterial extends Omit<Material, 'texture'> {
  readonly texture?: Layer;
}

/** An indexed geometry in one material. */
export interface MeshSurface {
  readonly geometry: BufferGeometry;
  readonly material: DrawnMaterial;
  /** Without it, it is drawn in every state. */
  readonly isShown?: (flags: Flags) => boolean;
}

export function materialIn(materials: Materials, name: string): DrawnMaterial {
  const material = materials[name] ?? NEUTRAL;
  return name === WINDOW_PANE ? { ...material, texture: 'outdoors' } : material;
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
    const texture = looks.find((look) => look.texture)?.texture;
    if (texture) withMetricUvs(geometry, texture === 'wood');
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
