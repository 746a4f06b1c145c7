/** The geometries that details are made from, in metres. Each is indexed, and centred unless it says otherwise. */
import * as THREE from 'three';
import type { Point, Vec3 } from '../../../sim/geometry/vector';
import { geometryOf } from '../geometry';

export type Solid = THREE.BufferGeometry;

export const TURN = 2 * Math.PI;

/** Turning by it again and again fills a disc evenly, as leaves do about a stem. */
export const GOLDEN_ANGLE = 2.4;

export function block(size: Vec3, centre: Vec3, cornerRadius = 0): Solid {
  return geometryOf({ kind: 'box', size, cornerRadius }).translate(...centre);
}

export function ball(radii: Vec3, centre: Vec3): Solid {
  return geometryOf({ kind: 'ellipsoid', radii }).translate(...centre);
}

export function wire(radius: number, ...path: Vec3[]): Solid {
  return geometryOf({ kind: 'tube', radius, path });
}

/** About the y axis. The profile is written flat, as radius, y, radius, y and so on. */
export function spun(flat: readonly number[]): Solid {
  const profile = flat.flatMap((radius, index): Point[] =>
    index % 2 === 0 ? [[radius, flat[index + 1] ?? 0]] : [],
  );
  return geometryOf({ kind: 'lathe', profile });
}

/** Lying flat, about the y axis. */
export function hoop(radius: number, thickness: number, arc = TURN): Solid {
  return new THREE.TorusGeometry(radius, thickness, 5, radius > 0.04 ? 20 : 12, arc).rotateX(
    TURN / 4,
  );
}

/** A grid whose points are given for `u` and `v` from 0 to 1. With `u` along x and `v` along y, it faces +z. */
export function sheet(columns: number, rows: number, point: (u: number, v: number) => Vec3): Solid {
  const mesh = new THREE.PlaneGeometry(1, 1, columns, rows);
  const [positions, uvs] = [mesh.getAttribute('position'), mesh.getAttribute('uv')];
  for (let vertex = 0; vertex < positions.count; vertex++)
    positions.setXYZ(vertex, ...point(uvs.getX(vertex), uvs.getY(vertex)));
  mesh.computeVertexNormals();
  return mesh;
}

/** A sheet that closes on itself along `u`, with no crease where its edges meet. */
function sleeve(sides: number, rows: number, point: (turn: number, ring: number) => Vec3): Solid {
  const mesh = sheet(sides, rows, (u, v) => point(u * TURN, Math.round(v * rows)));
  const normals = mesh.getAttribute('normal');
  const [one, other] = [new THREE.Vector3(), new THREE.Vector3()];
  for (let first = 0; first < normals.count; first += sides + 1) {
    one.fromBufferAttribute(normals, first).add(other.fromBufferAttribute(normals, first + sides));
    for (const vertex of [first, first + sides])
      normals.setXYZ(vertex, ...one.normalize().toArray());
  }
  return mesh;
}

/** A level outline, by its half width, height, half depth, the z of its middle and its own squareness. */
export type Section = readonly [
  halfWidth: number,
  y: number,
  halfDepth: number,
  z?: number,
  squareness?: number,
];

/** A skin over sections, from the bottom up the outside. `squareness` is 2 for ovals, and higher for rounded rectangles. */
export function loft(squareness: number, sides: number, ...sections: Section[]): Solid {
  return sleeve(sides, sections.length - 1, (turn, ring) => {
    const [halfWidth = 0, y = 0, halfDepth = 0, z = 0, own = squareness] = sections[ring] ?? [];
    const squared = (share: number): number =>
      Math.abs(share) < 1e-9 ? 0 : Math.sign(share) * Math.abs(share) ** (2 / own);
    return [halfWidth * squared(Math.sin(turn)), y, z + halfDepth * squared(Math.cos(turn))];
  });
}

/** A bar along a smooth curve, with these radii at even steps from end to end. */
export function tapered(radii: readonly number[], ...path: Vec3[]): Solid {
  const curve = new THREE.CatmullRomCurve3(path.map((point) => new THREE.Vector3(...point)));
  const steps = radii.length - 1;
  const { normals, binormals } = curve.computeFrenetFrames(steps);
  const zero = new THREE.Vector3();
  return sleeve(Math.max(...radii) > 0.008 ? 8 : 5, steps, (turn, ring) =>
    curve
      .getPointAt(ring / steps)
      .addScaledVector(normals[ring] ?? zero, (radii[ring] ?? 0) * Math.cos(turn))
      .addScaledVector(binormals[ring] ?? zero, (radii[ring] ?? 0) * Math.sin(turn))
      .toArray(),
  );
}

/** An outline in x and y, facing +z. */
export function cutOut(...outline: Point[]): Solid {
  return new THREE.ShapeGeometry(new THREE.Shape(outline.map((at) => new THREE.Vector2(...at))));
}

/** A rectangle that faces +z, with round corners if they have a radius. */
export function plate(width: number, height: number, [x, y]: Point = [0, 0], radius = 0): Solid {
  if (radius === 0) return new THREE.PlaneGeometry(width, height).translate(x, y, 0);
  return cutOut(
    ...row(16, (_, index): Point => {
      const corner = Math.floor(index / 4);
      const angle = ((corner + (index % 4) / 3) * TURN) / 4;
      const [right, up] = [corner % 3 === 0 ? 1 : -1, corner < 2 ? 1 : -1];
      return [
        x + right * (width / 2 - radius) + radius * Math.cos(angle),
        y + up * (height / 2 - radius) + radius * Math.sin(angle),
      ];
    }),
  );
}

/** A circle that faces +z, or a ring if it has a hole. */
export function dot(radius: number, [x, y]: Point = [0, 0], hole = 0): Solid {
  const sides = radius < 0.008 ? 7 : radius < 0.03 ? 12 : 24;
  const flat = hole
    ? new THREE.RingGeometry(hole, radius, sides)
    : new THREE.CircleGeometry(radius, sides);
  return flat.translate(x, y, 0);
}

/** `count` of them, given a place from -0.5 to 0.5 and their index. */
export function row<Each>(count: number, make: (along: number, index: number) => Each): Each[] {
  return Array.from({ length: count }, (_, index) => make((index + 0.5) / count - 0.5, index));
}

/** Given a place from -0.5 to 0.5 each way. */
export function grid<Each>(
  columns: number,
  rows: number,
  make: (across: number, up: number, index: number) => Each,
): Each[] {
  return row(rows, (up, line) =>
    row(columns, (across, place) => make(across, up, line * columns + place)),
  ).flat();
}

export const SIDES = [-1, 1] as const;
