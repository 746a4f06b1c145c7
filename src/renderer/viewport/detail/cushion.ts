import * as THREE from 'three';
import type { Vec3 } from '../../../sim/geometry/vector';
import { tinted } from './paint';
import type { Solid } from './solids';

/** Soft ridges that cross and wander, from -1 to 1. */
export function creases(x: number, y: number, z: number): number {
  const bend = Math.sin(x * 4.1 + z * 2.3) + Math.sin(z * 5.3 - y * 3.7);
  return (
    0.55 * Math.sin(x * 13 + z * 8 + y * 5 + 1.9 * bend) +
    0.45 * Math.sin(z * 17 - x * 7 + y * 11 - 1.5 * bend)
  );
}

/** Where a grid's lines cross a side of this length: two on each round edge, and the rest evenly between. */
function knots(length: number, radius: number, spacing: number): number[] {
  const core = length - 2 * radius;
  const cells = core < 0.01 ? 0 : Math.min(22, Math.max(2, Math.round(core / spacing)));
  const inner = Array.from(
    { length: cells + 1 },
    (_, index) => (cells ? index / cells - 0.5 : 0) * core,
  );
  return [-length / 2, ...inner, length / 2];
}

/**
 * A rounded box that is stuffed. It keeps its full thickness in the middle, where things rest, and thins by `sag` of it
 * towards its seams. `crumple` is the depth of its creases in metres. They are shaded and not cut, so they bury nothing.
 */
export function cushion(size: Vec3, cornerRadius: number, sag: number, crumple: number): Solid {
  const radius = Math.min(cornerRadius, Math.min(...size) / 2);
  const lines = size.map((side) => knots(side, radius, crumple > 0.004 ? 0.075 : 0.17));
  const solid = new THREE.BoxGeometry(1, 1, 1, ...lines.map(({ length }) => length - 1));
  const [positions, normals] = [solid.getAttribute('position'), solid.getAttribute('normal')];
  const half = new THREE.Vector3(...size).multiplyScalar(0.5);
  const [most, least] = [half.clone().subScalar(radius), half.clone().subScalar(radius).negate()];
  const thin = size.indexOf(Math.min(...size));
  const [point, core, normal, slope] = [
    new THREE.Vector3(),
    new THREE.Vector3(),
    new THREE.Vector3(),
    new THREE.Vector3(),
  ];
  const shades: number[] = [];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    point.fromBufferAttribute(positions, vertex);
    for (const [axis, line] of lines.entries())
      point.setComponent(
        axis,
        line[Math.round((point.getComponent(axis) + 0.5) * (line.length - 1))] ?? 0,
      );
    normal.subVectors(point, core.copy(point).clamp(least, most)).normalize();
    point.copy(core).addScaledVector(normal, radius);

    const facing = normal.getComponent(thin);
    let loss = 0;
    for (const axis of [(thin + 1) % 3, (thin + 2) % 3]) {
      const out = point.getComponent(axis) / half.getComponent(axis);
      loss += sag * out ** 4;
      const steepness = (4 * sag * out ** 3 * half.getComponent(thin)) / half.getComponent(axis);
      normal.setComponent(
        axis,
        normal.getComponent(axis) + Math.abs(facing) * (steepness + sag * out),
      );
    }
    point.setComponent(thin, point.getComponent(thin) * (1 - loss));

    const { x, y, z } = point;
    const height = creases(x, y, z);
    slope
      .set(creases(x + 0.01, y, z), creases(x, y + 0.01, z), creases(x, y, z + 0.01))
      .subScalar(height);
    normal.addScaledVector(slope.projectOnPlane(normal), -100 * crumple).normalize();
    positions.setXYZ(vertex, x, y, z);
    normals.setXYZ(vertex, normal.x, normal.y, normal.z);
    shades.push((1 + 9 * crumple * height) * (1 - 0.9 * loss));
  }
  let vertex = 0;
  return tinted(solid, () => shades[vertex++] ?? 1);
}
