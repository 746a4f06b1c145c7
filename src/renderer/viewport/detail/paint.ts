/** Gives solids their materials. */
import * as THREE from 'three';
import type { Flag, Flags } from '../../../sim/scene/scene';
import { withMetricUvs } from '../geometry';
import { TINT, type DrawnMaterial, type MeshSurface } from '../mesh-part';
import type { Solid } from './solids';

export const matt = (color: string): DrawnMaterial => ({ color, roughness: 0.85 });
export const satin = (color: string): DrawnMaterial => ({ color, roughness: 0.45 });
export const gloss = (color: string): DrawnMaterial => ({ color, roughness: 0.18 });
export const lit = (color: string, glow = 0.5): DrawnMaterial => ({ color, roughness: 0.3, glow });

export const WHITE = '#ffffff';
export const BLACK = satin('#17181b');
export const GREY = satin('#8d9197');
/** Lamplight on white paper is too slight a change to show that a dial is lit. */
export const BACKLIGHT = lit('#ff9a2a', 1.1);
export const PAPER = matt('#f6f2e8');
export const CHROME: DrawnMaterial = { color: '#e2e5e8', roughness: 0.16, metalness: 0.8 };
export const STEEL: DrawnMaterial = { color: '#d2d5d8', roughness: 0.34, metalness: 0.5 };

export function painted(material: DrawnMaterial, ...solids: Solid[]): MeshSurface[] {
  const { texture } = material;
  return solids.map((solid) => ({
    geometry: texture ? withMetricUvs(solid, texture === 'wood') : solid,
    material,
  }));
}

export function shownWhile(flag: Flag, value: boolean, surfaces: MeshSurface[]): MeshSurface[] {
  const isShown = (flags: Flags): boolean => (flags[flag] === true) === value;
  return surfaces.map((surface) => ({ ...surface, isShown }));
}

/** Multiplies the material's colour at each vertex, by a shade or by another colour. */
export function tinted(
  solid: Solid,
  tintAt: (point: THREE.Vector3, uv: THREE.Vector2) => number | THREE.Color,
): Solid {
  const [positions, uvs] = [solid.getAttribute('position'), solid.getAttribute('uv')];
  const tints = new THREE.BufferAttribute(new Float32Array(positions.count * 3), 3);
  const [point, uv] = [new THREE.Vector3(), new THREE.Vector2()];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const tint = tintAt(
      point.fromBufferAttribute(positions, vertex),
      uv.set(uvs.getX(vertex), uvs.getY(vertex)),
    );
    if (typeof tint === 'number') tints.setXYZ(vertex, tint, tint, tint);
    else tints.setXYZ(vertex, tint.r, tint.g, tint.b);
  }
  return solid.setAttribute(TINT, tints);
}

/** Colours at even steps from 0 to 1. */
export function gradient(...colours: THREE.ColorRepresentation[]): (share: number) => THREE.Color {
  const stops = colours.map((colour) => new THREE.Color(colour));
  return (share) => {
    const place = THREE.MathUtils.clamp(share, 0, 1) * (stops.length - 1);
    const [from = new THREE.Color(), to = from] = stops.slice(Math.floor(place));
    return from.clone().lerp(to, place % 1);
  };
}

/** Enough to keep two flat surfaces apart in the depth buffer. */
const HAIR = 0.0002;

/** Flat surfaces that face +z, each layer a hair in front of all those before it. */
export function layered(...layers: MeshSurface[][]): MeshSurface[] {
  let front = 0;
  return layers.flatMap((layer) => {
    const back = front + HAIR;
    for (const { geometry } of layer)
      front = Math.max(front, geometry.translate(0, 0, back).getAttribute('position').getZ(0));
    return layer;
  });
}
