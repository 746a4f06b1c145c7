import type { MeshSurface } from '../mesh-part';
import { panelled } from './joinery';
import { CHROME, gloss, painted, tinted } from './paint';
import type { Details } from './sketch';
import { block, loft, SIDES, spun } from './solids';

const PORCELAIN = gloss('#fbfbf9');

/** A block with a round-cornered hollow, by its outer size, the width of its rim, and its floor as a share of its height. */
function basin(
  [width, height, depth]: readonly [number, number, number],
  rim: number,
  floor: number,
): MeshSurface[] {
  const [x, z, low] = [width / 2, depth / 2, height * floor];
  const inner = (inset: number, y: number) =>
    [Math.max(0, x - rim - inset), y, Math.max(0, z - rim - inset), 0, 5] as const;
  const slope = Math.min(z * 0.3, (height - low) * 0.3);
  const solid = loft(
    40,
    32,
    [x, 0, z],
    [x, height - 0.012, z],
    [x - 0.002, height - 0.003, z - 0.002],
    [x - 0.01, height, z - 0.01],
    inner(-0.012, height),
    inner(-0.002, height - 0.004),
    inner(0.004, height - 0.016),
    inner(slope * 0.4, low + slope),
    inner(slope * 0.7, low + slope * 0.25),
    inner(slope * 1.3, low),
    [0, low, 0],
  );
  return painted(
    PORCELAIN,
    tinted(solid, ({ y }, { y: along }) =>
      along > 0.55 ? 0.72 + (0.24 * (y - low)) / (height - low) : 1,
    ),
  );
}

export const PLUMBING: Details = {
  sink: (sketch) =>
    sketch.replacing(
      // After the cupboard and its doors come four sides and a floor.
      ({ shape }, index) => shape.kind === 'box' && index > 5,
      (size) => basin(size, size[2] * 0.14, 1 / 6),
      (primitive, index) => (index === 2 || index === 4) && panelled(sketch, primitive),
    ),

  bathtub: (sketch) =>
    sketch.replacing(
      ({ shape }) => shape.kind === 'box',
      (size) => basin(size, size[2] * 0.09, 1 / 4),
    ),

  toilet: (sketch) =>
    sketch.fitted(
      painted(
        PORCELAIN,
        tinted(
          loft(
            2.4,
            24,
            [0.125, 0, 0.25, -0.03],
            [0.11, 0.04, 0.235, -0.03],
            [0.105, 0.17, 0.22, -0.025],
            [0.15, 0.27, 0.235, 0.025],
            [0.18, 0.35, 0.245, 0.05],
            [0.183, 0.39, 0.248, 0.052],
            [0.13, 0.392, 0.17, 0.1],
            [0.115, 0.33, 0.15, 0.1],
            [0.06, 0.26, 0.08, 0.08],
            [0, 0.25, 0, 0.08],
          ),
          ({ y }) => 0.72 + 0.7 * y,
        ),
        // The seat.
        loft(
          2.3,
          24,
          [0.18, 0.396, 0.205, 0.096],
          [0.188, 0.402, 0.21, 0.096],
          [0.18, 0.412, 0.204, 0.096],
          [0.13, 0.413, 0.155, 0.1],
          [0.118, 0.398, 0.145, 0.1],
        ),
        block([0.24, 0.1, 0.2], [0, 0.345, -0.2], 0.024),
        loft(
          6,
          24,
          [0, 0.395, 0, -0.23],
          [0.165, 0.395, 0.075, -0.235],
          [0.185, 0.44, 0.086, -0.23],
          [0.2, 0.755, 0.09, -0.228],
        ),
        loft(
          6,
          24,
          [0.19, 0.752, 0.085, -0.225],
          [0.21, 0.755, 0.098, -0.222],
          [0.21, 0.778, 0.098, -0.222],
          [0.2, 0.785, 0.09, -0.222],
          [0, 0.785, 0, -0.222],
        ),
      ),
      painted(
        { color: '#9cc7dc', roughness: 0.05 },
        loft(2.4, 16, [0.095, 0.3, 0.125, 0.092], [0, 0.3, 0, 0.092]),
      ),
      painted(
        CHROME,
        spun([0.025, 0.785, 0.025, 0.793, 0, 0.793]).translate(0, 0, -0.22),
        block([0.07, 0.014, 0.014], [0.125, 0.69, -0.128], 0.006),
        ...SIDES.map((side) => block([0.035, 0.03, 0.025], [side * 0.075, 0.412, -0.12], 0.006)),
      ),
    ),

  toilet_cover: (sketch) => {
    const lid = loft(
      2.3,
      24,
      [0, 0, 0],
      [0.178, 0, 0.202],
      [0.186, 0.008, 0.21],
      [0.178, 0.019, 0.203],
      [0.12, 0.026, 0.14],
      [0, 0.028, 0],
    );
    const surfaces = sketch.fitted(painted(PORCELAIN, lid));
    // The primitive is round, and the seat under it is an oval.
    lid.scale(0.91, 1, 1);
    return surfaces;
  },
};
