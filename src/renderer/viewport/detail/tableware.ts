import { Color } from 'three';
import type { Vec3 } from '../../../sim/geometry/vector';
import type { Primitive } from '../../../sim/scene/shape';
import { geometryOf } from '../geometry';
import type { MeshSurface } from '../mesh-part';
import { BLACK, CHROME, painted, STEEL, tinted, WHITE } from './paint';
import { laid, type Detail, type Details, type Sketch } from './sketch';
import { block, cutOut, dot, hoop, row, wire } from './solids';

const GLAZE = new Color('#f5f3ee');
const RIM = { color: WHITE, roughness: 0.1, opacity: 0.7 };

/** A lathe whose inside darkens with depth, as the baked light is too coarse to show. Glass gets a bright rim instead. */
function hollow(sketch: Sketch, primitive: Primitive, lining?: Color): MeshSurface[] | undefined {
  const { shape, shownWhen } = primitive;
  if (shape.kind !== 'lathe' || shownWhen) return undefined;
  const top = Math.max(...shape.profile.map(([, y]) => y));
  const rim = shape.profile.findIndex(([, y]) => y === top);
  const radius = shape.profile[rim]?.[0] ?? 0;
  const material = sketch.materialOf(primitive);
  const redrawn = (surfaces: MeshSurface[], as: MeshSurface['material']): MeshSurface[] =>
    surfaces.map((surface) => ({ ...surface, material: as }));
  if (material.opacity) {
    const lip = hoop(radius - 0.001, 0.0016).translate(0, top - 0.0016, 0);
    return [...sketch.drawn(primitive), ...redrawn(sketch.drawn(primitive, lip), RIM)];
  }
  const outside = new Color(material.color);
  const solid = tinted(geometryOf(shape), ({ y }, { y: along }) => {
    const isInside = along * (shape.profile.length - 1) > rim + 0.9;
    const depth = Math.min(1, (top - y) / (1.5 * radius));
    return isInside
      ? (lining ?? outside).clone().multiplyScalar(1 - 0.62 * depth)
      : outside.clone().multiplyScalar(0.7 + (0.3 * y) / top);
  });
  return redrawn(sketch.drawn(primitive, solid), { ...material, color: WHITE });
}

/** A handle's ends would come through a thin wall. */
function handle(sketch: Sketch, primitive: Primitive): MeshSurface[] | undefined {
  const { shape } = primitive;
  if (shape.kind !== 'tube' || shape.path.length !== 4) return undefined;
  const path = shape.path.map(([x, y, z], index): Vec3 => [
    x + shape.radius * ([1.3, 0.3, 0, 0.4][index] ?? 0),
    y,
    z,
  ]);
  return sketch.drawn(primitive, wire(shape.radius, ...path));
}

const vessel =
  (lining?: Color): Detail =>
  (sketch) =>
    sketch.each((primitive) => hollow(sketch, primitive, lining) ?? handle(sketch, primitive));

export const TABLEWARE: Details = {
  cup: vessel(GLAZE),
  bowl: vessel(),
  glass: vessel(),
  jug: vessel(),
  pan: vessel(),
  pitcher: vessel(),

  knife: (sketch) => {
    const blade = (side: number): MeshSurface[] =>
      painted(
        STEEL,
        cutOut(
          [-0.042, 0],
          [0.06, 0],
          [0.11, side * 0.003],
          [0.15, side * 0.01],
          [0.115, side * 0.025],
          [0.06, side * 0.035],
          [-0.042, side * 0.038],
        ).translate(0, -side * 0.011, 0),
      );
    const faces = [1, -1].flatMap((side) =>
      blade(side).map((surface) => {
        surface.geometry.rotateX((side * Math.PI) / 2).translate(0, 0.008, 0);
        return surface;
      }),
    );
    return sketch.fitted(
      faces,
      painted(BLACK, block([0.108, 0.016, 0.022], [-0.096, 0.008, 0], 0.007)),
      painted(CHROME, block([0.01, 0.014, 0.024], [-0.04, 0.008, 0.001])),
      laid(
        'top',
        [-0.096, 0.0162, 0],
        painted(STEEL, ...row(3, (along) => dot(0.003, [along * 0.09, 0]))),
      ),
    );
  },
};
