import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fromEuler, type Transform } from '../../sim/geometry/transform';
import type { Point, Vec3 } from '../../sim/geometry/vector';
import type { Primitive, Shape } from '../../sim/scene/shape';

/** A corner radius below this is drawn as one flat bevel, since a round one has many times the vertices. */
const BEVELLED = 0.007;
/** On a box thinner than this, not even a bevel can be seen. */
const SHARP = 0.014;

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

/** The triangles that join a box's six faces, once those are drawn in from its edges. They are the same for every box. */
const BEVELS = ((): number[] => {
  const unit = new THREE.BoxGeometry();
  const vertices = Array.from({ length: 24 }, (_, index) => {
    const normal = new THREE.Vector3().fromBufferAttribute(unit.getAttribute('normal'), index);
    const corner = new THREE.Vector3().fromBufferAttribute(unit.getAttribute('position'), index);
    return { index, normal, corner, place: corner.clone().addScaledVector(normal, 0.1) };
  });
  const strip = (ring: typeof vertices): number[] => {
    const [a, b, c] = ring;
    if (!a || !b || !c) return [];
    const facing = new THREE.Triangle(a.place, b.place, c.place).getNormal(new THREE.Vector3());
    const triangle = (facing.dot(a.place) > 0 ? [a, b, c] : [a, c, b]).map(({ index }) => index);
    return [...triangle, ...strip(ring.slice(1))];
  };
  const corners = Map.groupBy(vertices, ({ corner }) => corner.toArray().join());
  const edges = Map.groupBy(
    [0, 1, 2].flatMap((axis) =>
      vertices
        .filter(({ normal }) => normal.getComponent(axis) === 0)
        .map((vertex) => ({ vertex, middle: vertex.corner.clone().setComponent(axis, 0) })),
    ),
    ({ middle }) => middle.toArray().join(),
  );
  const sides = [...edges.values()].map((edge) => {
    const ends = edge.map(({ vertex }) => vertex);
    const rank = ({ corner }: (typeof ends)[number]): number => corner.x + corner.y + corner.z;
    return ends.sort(
      (a, b) => Math.floor(a.index / 4) - Math.floor(b.index / 4) || rank(a) - rank(b),
    );
  });
  return [...corners.values(), ...sides].flatMap(strip);
})();

/** It has a plain box's vertices. Their normals blend across each bevel, which so catches the light as a round edge does. */
function bevelledBox(size: Vec3, bevel: number): THREE.BufferGeometry {
  const box = new THREE.BoxGeometry(...size.map((side) => side - 2 * bevel));
  const [positions, normals] = [box.getAttribute('position'), box.getAttribute('normal')];
  for (let part = 0; part < positions.array.length; part++)
    positions.array[part] = (positions.array[part] ?? 0) + (normals.array[part] ?? 0) * bevel;
  // The faces come last, so that they decide how a texture lies on the vertices that they share.
  return box.setIndex([...BEVELS, ...(box.index?.array ?? [])]);
}

/** Cuts each corner of a profile: a gentle bend into a curve, and a sharp one into a fine bevel that keeps its faces flat. */
function softened(profile: readonly Point[]): THREE.Vector2[] {
  const points = profile.map((point) => new THREE.Vector2(...point));
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [point];
    const [back, on] = [before.clone().sub(point), after.clone().sub(point)];
    const most = back.angleTo(on) > 2.2 ? 0.02 : 0.0015;
    return [back, on].map((leg) => leg.setLength(Math.min(leg.length() / 4, most)).add(point));
  });
}

export function geometryOf(shape: Shape): THREE.BufferGeometry {
  switch (shape.kind) {
    case 'box': {
      const radius = shape.cornerRadius ?? 0;
      if (radius >= BEVELLED) return roundedBox(shape.size, radius);
      return radius === 0 || Math.min(...shape.size) < SHARP
        ? new THREE.BoxGeometry(...shape.size)
        : bevelledBox(shape.size, radius);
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
      return new THREE.LatheGeometry(softened(shape.profile), sides);
    }
    case 'tube': {
      const curve = new THREE.CatmullRomCurve3(
        shape.path.map((point) => new THREE.Vector3(...point)),
      );
      const bar = new THREE.TubeGeometry(curve, 1 + 5 * (shape.path.length - 2), shape.radius, 8);
      const caps = [0, 1].map((end) =>
        new THREE.SphereGeometry(shape.radius, 6, 3).translate(...curve.getPoint(end).toArray()),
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

/** Lays a texture on in metres, along whichever axis each face looks down most. A grain runs along the longer side. */
export function withMetricUvs(
  geometry: THREE.BufferGeometry,
  hasGrain = false,
): THREE.BufferGeometry {
  const bounds = new THREE.Box3();
  if (hasGrain) bounds.setFromArray(geometry.getAttribute('position').array);
  const size = bounds.getSize(new THREE.Vector3());
  // No two boards are cut from the same place.
  const shift = bounds.getCenter(new THREE.Vector3()).dot(new THREE.Vector3(3.1, 5.3, 7.7));
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  const indexes = geometry.index?.array ?? [];
  const face = new THREE.Triangle();
  const normal = new THREE.Vector3();
  for (let first = 0; first < indexes.length; first += 3) {
    const [a = 0, b = 0, c = 0] = [indexes[first], indexes[first + 1], indexes[first + 2]];
    face.setFromAttributeAndIndices(position, a, b, c).getNormal(normal);
    const [x, y, z] = [Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z)];
    const isLevel = y >= x && y >= z;
    const [one, other] = [isLevel || z >= x ? 'x' : 'z', isLevel ? 'z' : 'y'] as const;
    const [across, up] = size[other] > size[one] ? [other, one] : [one, other];
    uv.setXY(a, face.a[across] + shift, face.a[up] + shift);
    uv.setXY(b, face.b[across] + shift, face.b[up] + shift);
    uv.setXY(c, face.c[across] + shift, face.c[up] + shift);
  }
  return geometry;
}

/** In its owner's frame. Another geometry can take the place of its shape. */
export function primitiveGeometry(
  { shape, position, rotation = [0, 0, 0] }: Primitive,
  geometry = geometryOf(shape),
): THREE.BufferGeometry {
  return geometry.applyMatrix4(matrixOf({ position, rotation: fromEuler(rotation) }));
}
