import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Transform } from '../../sim/geometry/transform';
import type { Flags } from '../../sim/scene/scene';
import type { Material, Primitive, Texture } from '../../sim/scene/shape';
import { matrixOf, primitiveGeometry } from './geometry';
import { graphics } from './graphics';
import { paintTexture } from './textures';

export type Palette = (name: string) => THREE.MeshStandardMaterial;

const textures = new Map<Texture, THREE.Texture>();

function textureOf(kind: Texture): THREE.Texture {
  const texture = textures.get(kind) ?? paintTexture(kind);
  texture.anisotropy = graphics() === 'gpu' ? 8 : 1;
  textures.set(kind, texture);
  return texture;
}

function materialOf({
  color,
  roughness,
  metalness = 0,
  texture,
  opacity = 1,
  glow = 0,
}: Material): THREE.MeshStandardMaterial {
  return new THREE.MeshStandardMaterial({
    color,
    roughness,
    // With nothing to reflect, metal would be black.
    metalness: graphics() === 'gpu' ? metalness : metalness * 0.3,
    map: texture ? textureOf(texture) : null,
    opacity,
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    side: opacity < 1 ? THREE.DoubleSide : THREE.FrontSide,
    emissive: color,
    emissiveIntensity: glow,
  });
}

export function paletteOf(materials: Readonly<Record<string, Material>>): Palette {
  const made = new Map(
    Object.entries(materials).map(([name, material]) => [name, materialOf(material)]),
  );
  const missing = new THREE.MeshStandardMaterial({ color: '#8a8f99' });
  return (name) => made.get(name) ?? missing;
}

export interface Placed {
  readonly primitive: Primitive;
  readonly frame?: Transform;
}

/** Primitives drawn as one mesh for each look, since draw calls are what a software renderer pays for. */
export class Batch extends THREE.Group {
  readonly #looks: { mesh: THREE.Mesh; primitive: Primitive }[] = [];
  readonly #palette: Palette;

  constructor(placed: readonly Placed[], palette: Palette, castsShadow = true) {
    super();
    this.#palette = palette;
    const lookOf = ({ primitive }: Placed): string =>
      String([primitive.material, primitive.materialWhenOn, primitive.shownWhen]);
    for (const [first, ...rest] of Map.groupBy(placed, lookOf).values()) {
      if (!first) continue;
      const geometries = [first, ...rest].map(({ primitive, frame }) => {
        const geometry = primitiveGeometry(primitive);
        return frame ? geometry.applyMatrix4(matrixOf(frame)) : geometry;
      });
      const material = palette(first.primitive.material);
      const mesh = new THREE.Mesh(mergeGeometries(geometries), material);
      mesh.castShadow = castsShadow && !material.transparent;
      mesh.receiveShadow = true;
      // Water is drawn after the glass around it, or the glass's four faces would wash it out.
      mesh.renderOrder = material.transparent ? material.opacity : 0;
      this.add(mesh);
      this.#looks.push({ mesh, primitive: first.primitive });
    }
  }

  showState(flags: Flags): void {
    for (const { mesh, primitive } of this.#looks) {
      mesh.visible = !primitive.shownWhen || flags[primitive.shownWhen] === true;
      mesh.material = this.#palette(
        (flags.is_on ? primitive.materialWhenOn : undefined) ?? primitive.material,
      );
    }
  }
}
