import type { BufferGeometry, Matrix4 } from 'three';
import type { Transform } from '../../sim/geometry/transform';
import type { Flags } from '../../sim/scene/scene';
import type { Material, Primitive } from '../../sim/scene/shape';
import { primitiveGeometry, withMetricUvs } from './geometry';
import type { Layer } from './textures';

export type Materials = Readonly<Record<string, Material>>;

const NEUTRAL: Material = { color: '#8a8f99', roughness: 1 };

/** The name of a window's material, in every scene. */
export const WINDOW_PANE = 'daylight';

/** The name of a geometry's attribute that multiplies its material's opacity, if it has one. */
export const FADE = 'fade';

/** The name of a geometry's attribute that multiplies its material's colour, if it has one. */
export const TINT = 'tint';

export interface DrawnMaterial extends Omit<Material, 'texture'> {
  readonly texture?: Layer;
}

/** A scene's materials are hashed, so what is changed for the look alone is changed here. */
const REDRAWN: Readonly<Record<string, Partial<DrawnMaterial>>> = {
  [WINDOW_PANE]: { texture: 'outdoors' },
  water: { color: '#74b6de', opacity: 0.62 },
  clear_glass: { color: '#dfeef0', opacity: 0.3 },
};

/** An indexed geometry in one material. */
export interface MeshSurface {
  readonly geometry: BufferGeometry;
  readonly material: DrawnMaterial;
  /** Without it, it is drawn in every state. */
  readonly isShown?: (flags: Flags) => boolean;
}

export function materialIn(materials: Materials, name: string): DrawnMaterial {
  const material = materials[name] ?? NEUTRAL;
  return { ...material, ...REDRAWN[name] };
}

/** A primitive that changes its material when it is on gives a surface for each. The geometry is in its owner's frame. */
export function primitiveSurfaces(
  primitive: Primitive,
  materials: Materials,
  geometry = primitiveGeometry(primitive),
): MeshSurface[] {
  const { material, materialWhenOn, shownWhen } = primitive;
  const looks = [material, materialWhenOn].flatMap((name) =>
    name === undefined ? [] : materialIn(materials, name),
  );
  const texture = looks.find((look) => look.texture)?.texture;
  if (texture) withMetricUvs(geometry, texture === 'wood');
  return looks.map((look, index) => ({
    geometry,
    material: look,
    isShown: (flags: Flags) =>
      (!shownWhen || flags[shownWhen] === true) &&
      (!materialWhenOn || (flags.is_on === true) === (index === 1)),
  }));
}

/** Changes the surfaces' geometries in place, each once, though several surfaces may share it. */
export function transformed(surfaces: MeshSurface[], matrix: Matrix4): MeshSurface[] {
  for (const geometry of new Set(surfaces.map((surface) => surface.geometry)))
    geometry.applyMatrix4(matrix);
  return surfaces;
}

export function surfacesOf(primitives: readonly Primitive[], materials: Materials): MeshSurface[] {
  return primitives.flatMap((primitive) => primitiveSurfaces(primitive, materials));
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
