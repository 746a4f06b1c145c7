import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { creases, cushion } from './cushion';
import { painted, tinted } from './paint';
import { DROP, type Detail, type Details, type Sketch } from './sketch';
import { sheet, SIDES, tapered, TURN } from './solids';

function stuffed(
  sketch: Sketch,
  primitive: Primitive,
  sag: number,
  crumple: number,
): MeshSurface[] | undefined {
  const { shape, material } = primitive;
  const isSoft = sketch.materialOf(primitive).texture === 'fabric' || material === 'tan_leather';
  if (shape.kind !== 'box' || !isSoft || Math.min(...shape.size) < 0.015) return undefined;
  return sketch.drawn(
    primitive,
    cushion(shape.size, Math.max(shape.cornerRadius ?? 0, 0.004), sag, crumple),
  );
}

const upholstered: Detail = (sketch) =>
  sketch.each((primitive) => stuffed(sketch, primitive, 0.13, 0.003));

const pillow: Detail = (sketch) =>
  sketch.fitted(
    ...SIDES.map((side) => {
      const face = sheet(12, 12, (u, v) => {
        // The lines crowd towards the seam, where the cloth turns fastest.
        const [x, z] = [Math.sin((u - 0.5) * Math.PI), side * Math.sin((0.5 - v) * Math.PI)];
        const plump = ((1 - x * x) * (1 - z * z)) ** 0.42;
        return [
          0.2 * x * (0.92 + 0.08 * z * z),
          side * plump * (0.075 + 0.005 * creases(x * 0.5, side, z * 0.5)),
          0.17 * z * (0.92 + 0.08 * x * x),
        ];
      });
      return painted(
        sketch.materialAt(0),
        tinted(face, ({ y }) => 0.92 + 1.6 * y),
      );
    }),
  );

/** Its primitives are a rod and, on each side, a row of cylinders for the pleats. */
const curtain: Detail = (sketch) => {
  const { min, max } = sketch.bounds;
  const pleats = sketch.primitives.filter(({ shape }) => shape.kind === 'cylinder');
  const panels = SIDES.flatMap((side) => {
    const inner = Math.min(...pleats.map(({ position }) => Math.abs(position[0]))) - 0.03;
    const depthAt = (u: number, v: number): number =>
      Math.sin(u * TURN * 5 + (1 - v) * 1.3 * Math.sin(u * 9 + side));
    const cloth = sheet(30, 3, (u, v) => [
      side * ((inner + max[0]) / 2) + (u - 0.5) * (max[0] - inner),
      min[1] + v * (max[1] - min[1] - 0.015),
      (min[2] + max[2]) / 2 + ((max[2] - min[2]) / 2) * depthAt(u, v) * (1 - 0.3 * v),
    ]);
    return painted(
      sketch.materialOf(pleats[0]),
      tinted(cloth, (_, { x, y }) => 0.86 + 0.2 * depthAt(x, y)),
    );
  });
  return [...sketch.each(({ shape }) => shape.kind === 'cylinder' && DROP), ...panels];
};

export const TEXTILES: Details = {
  armchair: upholstered,
  bench: upholstered,
  couch: upholstered,
  desk_chair: upholstered,
  dining_chair: upholstered,
  ottoman: upholstered,
  bed: (sketch) => sketch.each((primitive) => stuffed(sketch, primitive, 0, 0.012)),
  laundry_basket: (sketch) => sketch.each((primitive) => stuffed(sketch, primitive, 0.1, 0.03)),
  blanket: (sketch) =>
    sketch.each((primitive) => {
      const { shape } = primitive;
      if (shape.kind !== 'tube') return stuffed(sketch, primitive, 0, 0.004);
      return sketch.drawn(
        primitive,
        tapered([shape.radius, shape.radius, shape.radius / 2], ...shape.path),
      );
    }),
  curtain,
  pillow,
};
