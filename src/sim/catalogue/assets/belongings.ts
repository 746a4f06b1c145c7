import type { MaterialName } from '../materials';
import type { Assets, Model } from '../model';
import { bothSides, box, cylinder, ellipsoid, lathe, row, tilted, tube } from '../pieces';

/** Laced shoes whose collar stands this high. */
function pair(finish: MaterialName, sole: MaterialName, collar: number): Model {
  return {
    pieces: bothSides((side) => {
      const x = side * 0.055;
      return [
        ellipsoid(sole, [0.048, 0.012, 0.138], [x, 0.012, 0]),
        box(finish, [0.08, 0.045, 0.25], [x, 0.012, 0], 0.022),
        tilted(box(finish, [0.074, 0.05, 0.14], [x, 0.028, 0], 0.024), [18, 0, 0]),
        box(finish, [0.08, collar, 0.11], [x, 0.012, -0.072], 0.025),
        ellipsoid('iron', [0.028, 0.004, 0.042], [x, collar + 0.011, -0.072]),
        ...row(4, (along) =>
          box('cotton', [0.04, 0.004, 0.006], [x, 0.074 - along * 0.022, 0.02 + along * 0.068], 0),
        ),
      ];
    }),
  };
}

export const BELONGINGS = {
  notebook: ({ finish = 'ochre_paint' }) => ({
    pieces: [
      box('paper', [0.146, 0.01, 0.206]),
      box(finish, [0.15, 0.002, 0.21], [0, 0.01, 0], 0),
      ...row(9, (along) => ellipsoid('iron', [0.008, 0.008, 0.003], [-0.072, 0.008, along * 0.2])),
    ],
  }),

  pen: () => ({
    pieces: [
      tilted(
        lathe('blue_glaze', [0, -0.07, 0.006, -0.068, 0.006, 0.05, 0, 0.05], [0, 0.006, 0]),
        [0, 0, 90],
      ),
      tilted(lathe('chrome', [0.006, 0.05, 0, 0.072], [0, 0.006, 0]), [0, 0, 90]),
      tube('chrome', 0.0016, [0.064, 0.011, 0], [0.058, 0.015, 0], [0.025, 0.014, 0]),
    ],
  }),

  keyboard: () => ({
    pieces: [
      box('grey_plastic', [0.38, 0.014, 0.13]),
      ...[-0.042, -0.014, 0.014].flatMap((z) =>
        row(12, (along) => box('white_paint', [0.025, 0.006, 0.022], [along * 0.36, 0.014, z], 0)),
      ),
      box('white_paint', [0.18, 0.006, 0.022], [0, 0.014, 0.042], 0),
    ],
  }),

  mouse: () => ({
    pieces: [
      box('grey_plastic', [0.058, 0.016, 0.1], [0, 0, 0], 0.008),
      ellipsoid('white_paint', [0.031, 0.02, 0.054], [0, 0.02, 0]),
      tube('iron', 0.001, [0, 0.029, -0.048], [0, 0.038, -0.024], [0, 0.04, 0]),
      tube('iron', 0.001, [-0.028, 0.029, 0], [0, 0.04, 0], [0.028, 0.029, 0]),
      ellipsoid('iron', [0.004, 0.007, 0.009], [0, 0.036, -0.024]),
      tube('iron', 0.002, [0, 0.008, -0.05], [0.005, 0.003, -0.075], [0.025, 0.003, -0.085]),
    ],
  }),

  phone: () => ({
    pieces: [
      box('steel', [0.072, 0.009, 0.15]),
      box('dark_glass', [0.066, 0.001, 0.142], [0, 0.009, 0], 0),
    ],
  }),

  keys: () => ({
    pieces: [
      lathe('chrome', [0.016, 0, 0.019, 0, 0.019, 0.003, 0.016, 0.003, 0.016, 0], [-0.03, 0, 0]),
      ...bothSides((side) => {
        const metal = side < 0 ? 'brass' : 'steel';
        return [
          cylinder(metal, 0.012, 0.003, [-0.008, 0.002, side * 0.013]),
          box(metal, [0.045, 0.003, 0.006], [0.024, 0.002, side * 0.013], 0),
          ...row(3, (along, index) =>
            box(
              metal,
              [0.004, 0.003, 0.008 + (index % 2) * 0.005],
              [0.034 + along * 0.026, 0.002, side * 0.018],
              0,
            ),
          ),
        ];
      }),
    ],
  }),

  shoes: {
    trainers: ({ finish = 'red_paint' }) => pair(finish, 'birch', 0.085),
    boots: ({ finish = 'tan_leather' }) => pair(finish, 'iron', 0.2),
  },

  candle: {
    pillar: () => ({
      pieces: [
        cylinder('brass', 0.045, 0.012),
        cylinder('paper', 0.028, 0.12, [0, 0.012, 0]),
        cylinder('iron', 0.002, 0.014, [0, 0.132, 0]),
      ],
    }),
    taper: () => ({
      pieces: [
        lathe('brass', [0, 0, 0.04, 0, 0.008, 0.02, 0.013, 0.05, 0.007, 0.08, 0.018, 0.1, 0, 0.1]),
        cylinder('red_paint', 0.011, 0.15, [0, 0.1, 0], 0.007),
        cylinder('iron', 0.0015, 0.012, [0, 0.25, 0]),
      ],
    }),
  },

  vase: {
    flowers: ({ finish = 'porcelain' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.035, 0, 0.058, 0.07, 0.022, 0.16, 0.028, 0.19]),
        ...[-0.04, 0, 0.04].flatMap((x) => [
          tube('leaf', 0.002, [0, 0.15, 0], [x, 0.3 - Math.abs(x), x / 2]),
          ellipsoid('ochre_paint', [0.02, 0.018, 0.02], [x, 0.31 - Math.abs(x), x / 2]),
        ]),
      ],
    }),
    amphora: ({ finish = 'terracotta' }) => ({
      pieces: [
        lathe(
          finish,
          [0, 0, 0.04, 0, 0.075, 0.13, 0.06, 0.19, 0.026, 0.22, 0.04, 0.27, 0.03, 0.27, 0, 0.21],
        ),
        ...bothSides((side) =>
          tube(
            finish,
            0.006,
            [side * 0.06, 0.18, 0],
            [side * 0.07, 0.235, 0],
            [side * 0.03, 0.245, 0],
          ),
        ),
      ],
    }),
  },

  umbrella: ({ finish = 'navy_wool' }) => ({
    pieces: [
      tilted(
        lathe(finish, [0.004, -0.17, 0.032, 0.06, 0.02, 0.09, 0, 0.09], [0, 0.032, 0]),
        [0, 0, 90],
      ),
      tube(
        'walnut',
        0.008,
        [-0.08, 0.032, 0],
        [-0.17, 0.032, 0],
        [-0.2, 0.032, 0.025],
        [-0.18, 0.032, 0.055],
        [-0.15, 0.032, 0.055],
      ),
    ],
  }),

  spectacles: () => ({
    pieces: [
      ...bothSides((side) => [
        tilted(
          lathe(
            'iron',
            [0.02, -0.002, 0.024, -0.002, 0.024, 0.002, 0.02, 0.002, 0.02, -0.002],
            [side * 0.032, 0.024, 0.05],
          ),
          [90, 0, 0],
        ),
        tube(
          'iron',
          0.002,
          [side * 0.056, 0.03, 0.05],
          [side * 0.06, 0.026, -0.04],
          [side * 0.058, 0.003, -0.07],
        ),
      ]),
      tube('iron', 0.002, [-0.01, 0.03, 0.05], [0.01, 0.03, 0.05]),
    ],
  }),

  wallet: ({ finish = 'tan_leather' }) => ({
    pieces: [
      ...[0, 0.011].map((y) => box(finish, [0.11, 0.009, 0.085], [0, y, 0])),
      box('sage_paint', [0.09, 0.002, 0.08], [0, 0.009, -0.02], 0),
      box(finish, [0.03, 0.022, 0.024], [0.043, 0, 0]),
      cylinder('brass', 0.006, 0.002, [0.038, 0.022, 0]),
    ],
  }),
} satisfies Assets;
