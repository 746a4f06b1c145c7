import type { Vec3 } from '../../../sim/geometry/vector';
import type { MeshSurface } from '../mesh-part';
import { scatter } from '../noise';
import { BLACK, gloss, layered, matt, painted, satin, STEEL, tinted } from './paint';
import { laid, type Details, type Sketch } from './sketch';
import {
  ball,
  block,
  dot,
  hoop,
  loft,
  plate,
  row,
  sheet,
  SIDES,
  tapered,
  TURN,
  wire,
  type Solid,
} from './solids';

const LENS = { color: '#d6e6ee', roughness: 0.1, opacity: 0.45 };

/** Its toe points to +z. */
function shoe(sketch: Sketch, collar: number, x: number): MeshSurface[] {
  const surfaces = [
    ...painted(
      matt(collar > 0.15 ? '#2b2622' : '#f1eee6'),
      loft(2.6, 20, [0.045, 0, 0.135], [0.048, 0.008, 0.138], [0.046, 0.02, 0.136], [0, 0.02, 0]),
    ),
    ...painted(
      sketch.materialAt(1),
      tinted(
        loft(
          2.5,
          20,
          [0.044, 0.02, 0.133],
          [0.043, 0.04, 0.128, -0.003],
          [0.038, 0.056, 0.1, -0.029],
          [0.035, 0.075, 0.074, -0.054],
          [0.034, 0.09, 0.058, -0.068],
          [0.035, collar, 0.054, -0.072],
          [0.029, collar, 0.047, -0.072],
          [0.028, collar - 0.03, 0.045, -0.072],
          [0, collar - 0.03, 0, -0.072],
        ),
        (_, { y }) => (y > 0.8 ? 0.08 : 1),
      ),
    ),
    ...painted(
      matt('#f7f5f0'),
      ...row(5, (along) =>
        block([0.036, 0.005, 0.005], [0, 0.074 - along * 0.036, 0.028 + along * 0.08]),
      ),
    ),
  ];
  for (const { geometry } of surfaces) geometry.translate(x, 0, 0);
  return surfaces;
}

function furry(radii: Vec3, centre: Vec3, lean = 0): Solid {
  const solid = ball(radii, [0, 0, 0])
    .rotateZ(lean)
    .translate(...centre);
  return tinted(
    solid,
    ({ x, y, z }) =>
      0.86 +
      (0.2 * (y - centre[1])) / radii[1] +
      0.3 * scatter(Math.round(x * 900 + z * 7000), Math.round(y * 900)),
  );
}

export const BELONGINGS: Details = {
  shoes: (sketch) => {
    const { min, max } = sketch.bounds;
    const collar = Math.max(0.1, (0.276 * (max[1] - min[1])) / (max[2] - min[2]));
    return sketch.fitted(...SIDES.map((side) => shoe(sketch, collar, side * 0.055)));
  },

  keys: (sketch) => {
    const key = (colour: string, turn: number): MeshSurface[] => {
      const teeth = row(3, (along) => plate(0.004, 0.005, [0.048 + along * 0.024, -0.005]));
      const solids = [dot(0.0125, [0.014, 0], 0.003), plate(0.04, 0.007, [0.044, 0]), ...teeth];
      return painted(satin(colour), ...solids.map((solid) => solid.rotateZ(turn)));
    };
    return sketch.fitted(
      painted(satin('#dfe2e6'), hoop(0.016, 0.002).translate(0.012, 0.002, 0)),
      laid('top', [0, 0.004, 0], layered(key('#dfe2e6', -0.32), key('#e2b848', 0.32))),
    );
  },

  spectacles: (sketch) =>
    sketch.each((primitive) => {
      const { shape } = primitive;
      if (shape.kind !== 'lathe') return undefined;
      const lens = sketch.drawn(primitive, dot(shape.profile[0]?.[0] ?? 0).rotateX(TURN / 4));
      return [
        ...sketch.drawn(primitive),
        ...lens.map((surface) => ({ ...surface, material: LENS })),
      ];
    }),

  wallet: (sketch) =>
    sketch.fitted(
      painted(
        sketch.materialAt(0),
        ...[0.005, 0.015].map((y) => block([0.11, 0.009, 0.085], [0, y, 0], 0.004)),
        block([0.032, 0.022, 0.026], [0.042, 0.011, 0], 0.004),
      ),
      painted(matt('#8fb58a'), block([0.092, 0.001, 0.03], [0, 0.009, -0.045])),
      painted(satin('#2c5fb0'), block([0.054, 0.001, 0.03], [-0.012, 0.011, -0.038])),
      laid(
        'top',
        [0, 0.0198, 0],
        painted(
          matt('#d9c49a'),
          ...SIDES.flatMap((side) => [
            plate(0.098, 0.0014, [0, side * 0.036]),
            plate(0.0014, 0.072, [side * 0.049, 0]),
          ]),
        ),
      ),
      laid('top', [0.038, 0.0223, 0], painted(gloss('#e2b848'), dot(0.0065))),
    ),

  teddy_bear: (sketch) =>
    sketch.fitted(
      painted(
        sketch.materialAt(0),
        furry([0.054, 0.066, 0.048], [0, 0.068, 0]),
        furry([0.053, 0.047, 0.046], [0, 0.168, 0.006]),
        ...SIDES.flatMap((side) => [
          furry([0.02, 0.02, 0.01], [side * 0.042, 0.208, 0]),
          furry([0.019, 0.042, 0.02], [side * 0.06, 0.092, 0.022], side * 0.5),
          furry([0.024, 0.024, 0.046], [side * 0.046, 0.024, 0.052]),
        ]),
      ),
      painted(
        { color: '#f0e2c6', roughness: 0.95, texture: 'fabric' },
        ball([0.023, 0.018, 0.018], [0, 0.158, 0.044]),
        ball([0.034, 0.04, 0.02], [0, 0.066, 0.032]),
        ...SIDES.flatMap((side) => [
          ball([0.012, 0.012, 0.005], [side * 0.043, 0.209, 0.007]),
          ball([0.017, 0.019, 0.008], [side * 0.046, 0.027, 0.092]),
        ]),
      ),
      painted(
        gloss('#140f0c'),
        ball([0.009, 0.0065, 0.006], [0, 0.166, 0.06]),
        ...SIDES.map((side) => ball([0.006, 0.006, 0.005], [side * 0.02, 0.183, 0.045])),
      ),
      painted(
        satin('#b8222c'),
        ...SIDES.map((side) => ball([0.016, 0.01, 0.007], [side * 0.015, 0.123, 0.04])),
      ),
    ),

  umbrella: (sketch) => {
    const girthAt = (along: number): number =>
      along > 0.95
        ? 0.008
        : 0.005 + 0.03 * along ** 0.8 - 0.007 * Math.exp(-(((along - 0.6) / 0.12) ** 2));
    const pleat = (around: number, along: number): number =>
      Math.cos((around * 8 + along * 1.5) * TURN);
    const canopy = sheet(32, 8, (around, along) => {
      const girth = girthAt(along) * (0.84 + 0.16 * pleat(around, along));
      return [
        0.15 - along * 0.25,
        girth * Math.sin(around * TURN),
        girth * Math.cos(around * TURN),
      ];
    });
    return sketch.fitted(
      painted(
        satin(sketch.materialAt(0).color),
        tinted(canopy, (_, { x, y }) => 1 + 0.45 * pleat(x, y)),
      ),
      painted(STEEL, tapered([0.002, 0.004, 0.004], [0.175, 0, 0], [-0.14, 0, 0])),
      painted(
        BLACK,
        loft(2, 12, [0.0225, -0.006, 0.0225], [0.0225, 0.006, 0.0225]).rotateZ(TURN / 4),
      ),
      painted(
        gloss('#5a3620'),
        wire(
          0.008,
          [-0.125, 0, 0],
          [-0.175, 0, 0],
          [-0.2, 0, 0.025],
          [-0.18, 0, 0.055],
          [-0.15, 0, 0.055],
        ),
      ),
    );
  },
};
