import * as THREE from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fromEuler, type Transform } from '../../sim/geometry/transform';
import type { Primitive, Shape } from '../../sim/scene/shape';

/** A corner this small cannot be seen, and would cost twenty times the triangles. */
const SHARP = 0.007;

function sidesFor(radius: number): number {
  return radius < 0.02 ? 8 : radius < 0.08 ? 16 : 28;
}

function geometryOf(shape: Shape): THREE.BufferGeometry {
  switch (shape.kind) {
    case 'box': {
      const radius = shape.cornerRadius ?? 0;
      return radius < SHARP
        ? new THREE.BoxGeometry(...shape.size)
        : new RoundedBoxGeometry(...shape.size, radius > 0.025 ? 2 : 1, radius);
    }
    case 'cylinder':
      return new THREE.CylinderGeometry(
        shape.topRadius ?? shape.radius,
        shape.radius,
        shape.height,
        sidesFor(shape.radius),
      );
    case 'ellipsoid': {
      const sides = Math.min(18, sidesFor(Math.max(...shape.radii)));
      return new THREE.SphereGeometry(1, sides, sides / 2).scale(...shape.radii);
    }
    case 'lathe': {
      const sides = sidesFor(Math.max(...shape.profile.map(([radius]) => radius)));
      return new THREE.LatheGeometry(
        shape.profile.map((point) => new THREE.Vector2(...point)),
        sides,
      );
    }
    case 'tube': {
      const curve = new THREE.CatmullRomCurve3(
        shape.path.map((point) => new THREE.Vector3(...point)),
      );
      const bar = new THREE.TubeGeometry(curve, 1 + 5 * (shape.path.length - 2), shape.radius, 8);
      const caps = [0, 1].map((end) =>
        new THREE.SphereGeometry(shape.radius, 6, 4).translate(...curve.getPoint(end).toArray()),
      );
      return mergeGeometries([bar, ...caps]);
    }
  }
}

export function matrixOf({ position, rotation }: Transform): THREE.Matrix4 {
  return new THREE.Matrix4().compose(
    new THREE.Vector3(...position),
    new THREE.Quaternion(...rotation),
    new THREE.Vector3(1, 1, 1),
  );
}

/** Lays a texture on in metres, along whichever axis each face looks down most. */
export function withMetricUvs(source: THREE.BufferGeometry): THREE.BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source;
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  const face = new THREE.Triangle();
  const normal = new THREE.Vector3();
  for (let first = 0; first < position.count; first += 3) {
    face.setFromAttributeAndIndices(position, first, first + 1, first + 2).getNormal(normal);
    const [x, y, z] = [Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z)];
    [face.a, face.b, face.c].forEach((corner, offset) => {
      const isLevel = y >= x && y >= z;
      uv.setXY(
        first + offset,
        isLevel || z >= x ? corner.x : corner.z,
        isLevel ? corner.z : corner.y,
      );
    });
  }
  return geometry;
}

/** In its owner's frame. */
export function primitiveGeometry({
  shape,
  position,
  rotation = [0, 0, 0],
}: Primitive): THREE.BufferGeometry {
  return withMetricUvs(
    geometryOf(shape).applyMatrix4(matrixOf({ position, rotation: fromEuler(rotation) })),
  );
}
