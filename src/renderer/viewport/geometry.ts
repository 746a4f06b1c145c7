import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fromEuler, type Transform } from '../../sim/geometry/transform';
import type { Vec3 } from '../../sim/geometry/vector';
import type { Primitive, Shape } from '../../sim/scene/shape';

/** A corner radius below this cannot be seen, and would cost twenty times the triangles. */
const SHARP = 0.007;

function sidesFor(radius: number): number {
  return radius < 0.02 ? 8 : radius < 0.08 ? 16 : 28;
}

/** Used instead of three's `RoundedBoxGeometry`, which is not indexed and has three times as many vertices. */
function roundedBox(size: Vec3, cornerRadius: number): THREE.BufferGeometry {
  const radius = Math.min(cornerRadius, Math.min(...size) / 2);
  const cuts = cornerRadius > 0.025 ? 5 : 3;
  const box = new THREE.BoxGeometry(1, 1, 1, cuts, cuts, cuts);
  const [positions, normals] = [box.getAttribute('position'), box.getAttribute('normal')];
  const core = new THREE.Vector3(...size).multiplyScalar(0.5).subScalar(radius);
  const [corner, normal] = [new THREE.Vector3(), new THREE.Vector3()];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    normal.fromBufferAttribute(positions, vertex);
    corner.set(Math.sign(normal.x), Math.sign(normal.y), Math.sign(normal.z));
    normal.addScaledVector(corner, -0.5 / cuts).normalize();
    corner.multiply(core).addScaledVector(normal, radius);
    positions.setXYZ(vertex, corner.x, corner.y, corner.z);
    normals.setXYZ(vertex, normal.x, normal.y, normal.z);
  }
  return box;
}

function geometryOf(shape: Shape): THREE.BufferGeometry {
  switch (shape.kind) {
    case 'box': {
      const radius = shape.cornerRadius ?? 0;
      return radius < SHARP ? new THREE.BoxGeometry(...shape.size) : roundedBox(shape.size, radius);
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
export function withMetricUvs(geometry: THREE.BufferGeometry): THREE.BufferGeometry {
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  const indexes = geometry.index?.array ?? [];
  const face = new THREE.Triangle();
  const normal = new THREE.Vector3();
  for (let first = 0; first < indexes.length; first += 3) {
    const [a = 0, b = 0, c = 0] = [indexes[first], indexes[first + 1], indexes[first + 2]];
    face.setFromAttributeAndIndices(position, a, b, c).getNormal(normal);
    const [x, y, z] = [Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z)];
    const isLevel = y >= x && y >= z;
    const [across, up] = [isLevel || z >= x ? 'x' : 'z', isLevel ? 'z' : 'y'] as const;
    uv.setXY(a, face.a[across], face.a[up]);
    uv.setXY(b, face.b[across], face.b[up]);
    uv.setXY(c, face.c[across], face.c[up]);
  }
  return geometry;
}

/** In its owner's frame. */
export function primitiveGeometry({
  shape,
  position,
  rotation = [0, 0, 0],
}: Primitive): THREE.BufferGeometry {
  return geometryOf(shape).applyMatrix4(matrixOf({ position, rotation: fromEuler(rotation) }));
}
