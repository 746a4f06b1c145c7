import * as THREE from 'three';
import type { Vec3 } from '../../../sim/geometry/vector';
import { TINT } from '../mesh-part';
import type { Solid } from './solids';

export interface Leaf {
  readonly from: Vec3;
  /** In radians, about the y axis and above the level. */
  readonly yaw: number;
  readonly pitch: number;
  /** How much of its pitch it has lost at its tip. */
  readonly droop: number;
  readonly length: number;
  readonly width: number;
  readonly colour: THREE.Color;
}

/** Many leaves or petals in one geometry, each folded along its rib and drawn from both sides. `outline` gives their width from stalk to tip. */
export function foliage(outline: readonly number[], leaves: readonly Leaf[]): Solid {
  const [positions, tints, indexes]: [number[], number[], number[]] = [[], [], []];
  for (const { from, yaw, pitch, droop, length, width, colour } of leaves) {
    const [sin, cos, step] = [Math.sin(yaw), Math.cos(yaw), length / (outline.length - 1)];
    for (const isUnderside of [false, true]) {
      let [out, up] = [0, 0];
      for (const [ring, share] of outline.entries()) {
        const slope = pitch - (droop * ring) / (outline.length - 1);
        const first = positions.length / 3;
        for (const side of [-1, 0, 1]) {
          const across = (side * share * width) / 2;
          const fold = Math.abs(across) * 0.35;
          const reach = out - fold * Math.sin(slope);
          positions.push(
            from[0] + reach * sin + across * cos,
            from[1] + up + fold * Math.cos(slope),
            from[2] + reach * cos - across * sin,
          );
          const shade = (side === 0 ? 1.25 : 0.9) * (0.7 + (0.4 * ring) / outline.length);
          tints.push(colour.r * shade, colour.g * shade, colour.b * shade);
        }
        for (const left of ring > 0 ? [first, first + 1] : []) {
          const quad = [left - 3, left, left + 1, left - 3, left + 1, left - 2];
          indexes.push(...(isUnderside ? quad.reverse() : quad));
        }
        out += step * Math.cos(slope);
        up += step * Math.sin(slope);
      }
    }
  }
  const solid = new THREE.BufferGeometry()
    .setIndex(indexes)
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new THREE.Float32BufferAttribute((positions.length / 3) * 2, 2))
    .setAttribute(TINT, new THREE.Float32BufferAttribute(tints, 3));
  solid.computeVertexNormals();
  return solid;
}
