import { ahead } from '../../geometry/vector';
import type { Assets } from '../model';
import {
  bothSides,
  box,
  cylinder,
  disc,
  ellipsoid,
  lathe,
  row,
  tilted,
  trim,
  tube,
  type Piece,
} from '../pieces';

/** Two streaks of light, so that the glass looks like a mirror. */
function glints(width: number, y: number): Piece[] {
  return [0.5, 0.3].map((length, index) =>
    trim(
      tilted(
        box(
          'porcelain',
          [0.025, width * length, 0.001],
          [index * 0.09 - 0.08, y - (width * length) / 2, 0.015],
          0,
        ),
        [0, 0, 35],
      ),
    ),
  );
}

export const DECOR = {
  door_frame: ({ finish = 'navy_paint' }) => ({
    pieces: [
      ...bothSides((side) => box('white_paint', [0.08, 2.08, 0.07], [side * 0.49, 0, 0])),
      box('white_paint', [1.06, 0.08, 0.07], [0, 2.08, 0]),
      trim(box('daylight', [0.9, 2.08, 0.004], [0, 0, -0.03], 0)),
    ],
    parts: [
      {
        class: 'apartment_door',
        pieces: [
          box(finish, [0.896, 2.07, 0.045], [0, 0.005, 0.005]),
          ...bothSides((side) =>
            [0.18, 1.15].map((y) =>
              trim(box(finish, [0.28, 0.76, 0.016], [side * 0.19, y, 0.03], 0.008)),
            ),
          ),
          trim(disc('brass', 0.028, 0.012, [0.38, 1.03, 0.033])),
          tube('brass', 0.009, [0.38, 1.03, 0.03], [0.375, 1.03, 0.07], [0.27, 1.03, 0.07]),
        ],
        joint: { kind: 'hinge', axis: 'y', pivot: [-0.45, 0, 0.03], degrees: -80 },
      },
    ],
  }),

  rug: {
    striped: ({ finish = 'linen', width = 2.4, depth = 1.7 }) => ({
      pieces: [
        box(finish, [width, 0.006, depth], [0, 0, 0], 0),
        ...bothSides((side) =>
          [0.1, 0.17].map((inset) =>
            trim(box('grey_wool', [0.03, 0.001, depth], [side * (width / 2 - inset), 0.006, 0], 0)),
          ),
        ),
      ],
    }),
    round: ({ finish = 'ochre_wool', width = 1.8 }) => ({
      pieces: [
        cylinder(finish, width / 2, 0.005),
        trim(cylinder('linen', width * 0.42, 0.001, [0, 0.005, 0])),
        trim(cylinder(finish, width * 0.38, 0.001, [0, 0.006, 0])),
      ],
    }),
    bordered: ({ finish = 'rust_wool', width = 2.4, depth = 1.7 }) => ({
      pieces: [
        box(finish, [width, 0.005, depth], [0, 0, 0], 0),
        trim(box('linen', [width - 0.3, 0.001, depth - 0.3], [0, 0.005, 0], 0)),
        ...row(3, (along) =>
          trim(
            tilted(
              box(finish, [depth / 5, 0.001, depth / 5], [along * width * 0.7, 0.006, 0], 0),
              [0, 45, 0],
            ),
          ),
        ),
      ],
    }),
  },

  picture: {
    landscape: ({ finish = 'ochre_paint', width = 0.8 }) => {
      const height = width * 0.7;
      const y = 1.6 - height / 2;
      return {
        pieces: [
          box('walnut', [width, height, 0.03], [0, y, 0]),
          trim(box('paper', [width - 0.05, height - 0.05, 0.002], [0, y + 0.025, 0.016], 0)),
          trim(disc(finish, height * 0.19, 0.002, [width * 0.16, y + height * 0.58, 0.018])),
          trim(
            box(
              'sage_paint',
              [width * 0.74, height * 0.28, 0.002],
              [0, y + height * 0.18, 0.02],
              0,
            ),
          ),
          trim(
            box(
              'navy_paint',
              [width * 0.46, height * 0.14, 0.002],
              [-width * 0.14, y + height * 0.18, 0.022],
              0,
            ),
          ),
        ],
      };
    },
    portrait: ({ finish = 'terracotta', width = 0.55 }) => ({
      pieces: [
        box('oak', [width, width * 1.35, 0.03], [0, 1.25, 0]),
        trim(box('paper', [width - 0.04, width * 1.35 - 0.04, 0.002], [0, 1.27, 0.016], 0)),
        trim(box(finish, [width * 0.26, width * 0.34, 0.002], [0, 1.25 + width * 0.2, 0.018], 0)),
        ...[-30, 0, 30].map((lean) =>
          trim(
            tilted(
              ellipsoid(
                'leaf',
                [width * 0.05, width * 0.24, 0.002],
                [(-lean * width) / 200, 1.25 + width * 0.8, 0.019],
              ),
              [0, 0, lean],
            ),
          ),
        ),
      ],
    }),
  },

  mirror: {
    round: ({ finish = 'brass', width = 0.64 }) => ({
      pieces: [
        disc(finish, width / 2, 0.024, [0, 1.6, 0]),
        trim(disc('mirror_glass', width / 2 - 0.018, 0.004, [0, 1.6, 0.012])),
        ...glints(width, 1.62),
      ],
    }),
    framed: ({ finish = 'oak', width = 0.6 }) => ({
      pieces: [
        box(finish, [width, 0.8, 0.026], [0, 1.25, 0], 0.012),
        trim(box('mirror_glass', [width - 0.06, 0.74, 0.004], [0, 1.28, 0.012], 0)),
        ...glints(0.7, 1.7),
      ],
    }),
  },

  plant: {
    fig: ({ finish = 'terracotta' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.12, 0, 0.17, 0.3, 0.18, 0.34, 0.155, 0.34, 0.15, 0.3]),
        trim(cylinder('walnut', 0.152, 0.01, [0, 0.29, 0])),
        ...row(16, (along, index) => {
          const yaw = index * 137;
          const [x, z] = ahead([0, 0], yaw, 0.12 - along * 0.05);
          const leaf = ellipsoid('leaf', [0.13, 0.006, 0.06], [x, 0.85 + along * 0.7, z]);
          return trim(tilted(leaf, [0, yaw - 90, 35]));
        }),
        cylinder('walnut', 0.012, 0.85, [0, 0.3, 0], 0.006),
      ],
    }),
    spiky: ({ finish = 'porcelain' }) => ({
      pieces: [
        cylinder(finish, 0.13, 0.3, [0, 0, 0], 0.15),
        trim(cylinder('walnut', 0.135, 0.004, [0, 0.3, 0])),
        ...row(11, (along, index) => {
          const [x, z] = ahead([0, 0], index * 137, 0.1);
          return trim(
            tilted(
              ellipsoid('leaf', [0.008, 0.36 + along * 0.2, 0.04], [x, 0.6 + along * 0.2, z]),
              [0, index * 137 - 90, -9],
            ),
          );
        }),
      ],
    }),
    tree: ({ finish = 'birch' }) => ({
      pieces: [
        box(finish, [0.3, 0.32, 0.3], [0, 0, 0], 0.02),
        cylinder('walnut', 0.018, 0.8, [0, 0.32, 0], 0.012),
        ...row(22, (along, index) => {
          const [x, z] = ahead([0, 0], index * 137, 0.14 - along * along * 0.4);
          return trim(ellipsoid('leaf', [0.075, 0.06, 0.075], [x, 1.2 + along * 0.42, z]));
        }),
      ],
    }),
  },

  coat_rack: ({ finish = 'walnut' }) => ({
    pieces: [
      cylinder(finish, 0.17, 0.035, [0, 0, 0], 0.14),
      cylinder(finish, 0.02, 1.72, [0, 0.03, 0]),
      ...bothSides((x) =>
        bothSides((z) =>
          tube(finish, 0.009, [0, 1.55, 0], [x * 0.08, 1.6, z * 0.08], [x * 0.11, 1.7, z * 0.11]),
        ),
      ),
      trim(
        lathe('rust_wool', [0, 0.75, 0.11, 0.75, 0.1, 1.35, 0.06, 1.55, 0, 1.62], [0.05, 0, 0.07]),
      ),
    ],
  }),

  curtain: ({ finish = 'linen', width = 1.9 }) => ({
    pieces: [
      tube('iron', 0.009, [-width / 2, 2.3, 0], [width / 2, 2.3, 0]),
      ...bothSides((side) =>
        row(6, (along, index) =>
          cylinder(
            finish,
            0.03,
            2.2,
            [side * (width / 2 - 0.17) + along * 0.28, 0.08, (index % 2) * 0.014],
            0.024,
          ),
        ),
      ),
    ],
  }),

  wall_clock: () => ({
    pieces: [
      disc('iron', 0.17, 0.03, [0, 1.9, 0]),
      trim(disc('paper', 0.155, 0.004, [0, 1.9, 0.015])),
      ...row(12, (_, hour) => {
        const [x, y] = ahead([0, 0], hour * 30, 0.13);
        return trim(disc('iron', 0.007, 0.002, [x, 1.9 + y, 0.018]));
      }),
      tube('iron', 0.004, [0, 1.9, 0.02], [0.09, 1.96, 0.02]),
      tube('iron', 0.005, [0, 1.9, 0.02], [-0.06, 1.94, 0.02]),
    ],
  }),
} satisfies Assets;
