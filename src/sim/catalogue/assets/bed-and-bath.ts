import type { MaterialName } from '../materials';
import type { Assets, Model } from '../model';
import { bothSides, disc, box, cylinder, ellipsoid, lathe, row, tilted, tube } from '../pieces';

function folded(finish: MaterialName, width: number, depth: number, layer: number): Model {
  return {
    pieces: row(3, (_, index) => box(finish, [width, layer, depth], [0, index * layer, 0], layer)),
  };
}

/** Plump in the middle, and pinched out to four corners. */
function stuffed(finish: MaterialName, width: number, depth: number): Model {
  return {
    pieces: [
      ellipsoid(finish, [width * 0.47, 0.075, depth * 0.47], [0, 0.075, 0]),
      box(finish, [width - 0.01, 0.11, depth - 0.01], [0, 0.02, 0], 0.055),
      ...bothSides((x) =>
        bothSides((z) =>
          ellipsoid(
            finish,
            [0.02, 0.014, 0.02],
            [x * (width / 2 - 0.02), 0.075, z * (depth / 2 - 0.02)],
          ),
        ),
      ),
    ],
  };
}

export const BED_AND_BATH = {
  towel: {
    folded: ({ finish = 'cotton' }) => ({
      pieces: [
        ...folded(finish, 0.28, 0.2, 0.022).pieces,
        ...[0.07, 0.1].map((x) => box('navy_wool', [0.014, 0.066, 0.202], [x, 0.001, 0], 0.007)),
      ],
    }),
    rolled: ({ finish = 'teal_wool' }) => ({
      pieces: [
        tilted(
          lathe(
            finish,
            [
              0, -0.13, 0.02, -0.12, 0.03, -0.135, 0.05, -0.125, 0.05, 0.125, 0.03, 0.135, 0.02,
              0.12, 0, 0.13,
            ],
            [0, 0.05, 0],
          ),
          [0, 0, 90],
        ),
        box(finish, [0.25, 0.012, 0.08], [0, 0, 0.04], 0.006),
      ],
    }),
  },

  blanket: ({ finish = 'rust_wool' }) => ({
    pieces: [
      ...folded(finish, 0.38, 0.3, 0.035).pieces,
      ...row(3, (along) => box('cotton', [0.012, 0.001, 0.27], [along * 0.36, 0.105, 0], 0)),
      ...row(2, (along) => box('cotton', [0.35, 0.001, 0.012], [0, 0.105, along * 0.26], 0)),
      ...row(11, (along) =>
        tube(
          finish,
          0.004,
          [0.18, 0.09, along * 0.28],
          [0.2, 0.07, along * 0.28],
          [0.205, 0.03, along * 0.28],
        ),
      ),
    ],
  }),

  pillow: {
    bed: ({ finish = 'cotton' }) => stuffed(finish, 0.42, 0.3),
    cushion: ({ finish = 'ochre_wool' }) => stuffed(finish, 0.36, 0.36),
  },

  toothbrush: ({ finish = 'blue_glaze' }) => ({
    pieces: [
      box(finish, [0.012, 0.009, 0.18]),
      box('cotton', [0.011, 0.012, 0.028], [0, 0.009, -0.074], 0),
    ],
  }),

  toothpaste: () => ({
    pieces: [
      ...row(8, (along, index) =>
        ellipsoid(
          index === 3 || index === 4 ? 'red_paint' : 'porcelain',
          [0.017 + index * 0.0007, 0.016 - index * 0.0016, 0.03],
          [0, 0.016, along * 0.12],
        ),
      ),
      box('porcelain', [0.046, 0.004, 0.04], [0, 0.014, 0.062], 0),
      disc('blue_glaze', 0.011, 0.02, [0, 0.016, -0.088]),
    ],
  }),

  soap: {
    pump: () => ({
      pieces: [
        lathe('ochre_paint', [0, 0, 0.032, 0, 0.032, 0.1, 0.012, 0.12, 0, 0.12]),
        tube('black_plastic', 0.005, [0, 0.115, 0], [0, 0.152, 0.004], [0, 0.152, 0.035]),
      ],
    }),
    bar: ({ finish = 'mint_paint' }) => ({
      pieces: [
        box('porcelain', [0.12, 0.012, 0.085], [0, 0, 0], 0.006),
        box(finish, [0.088, 0.028, 0.056], [0, 0.012, 0], 0.014),
      ],
    }),
  },

  toilet_paper: () => ({
    pieces: [lathe('paper', [0.02, 0, 0.055, 0, 0.055, 0.1, 0.02, 0.1, 0.02, 0])],
  }),

  hairbrush: ({ finish = 'oak' }) => ({
    pieces: [
      tube(finish, 0.009, [0, 0.009, 0.12], [0, 0.009, 0]),
      ellipsoid(finish, [0.036, 0.009, 0.058], [0, 0.009, -0.045]),
      ...[-0.016, 0, 0.016].flatMap((x) =>
        row(6, (along) => cylinder('iron', 0.0025, 0.016, [x, 0.015, along * 0.08 - 0.045])),
      ),
    ],
  }),

  medicine: () => ({
    pieces: [
      cylinder('terracotta', 0.026, 0.075),
      cylinder('paper', 0.027, 0.042, [0, 0.015, 0]),
      cylinder('white_paint', 0.028, 0.018, [0, 0.075, 0]),
      box('leaf', [0.024, 0.008, 0.004], [0, 0.032, 0.026], 0),
      box('leaf', [0.008, 0.024, 0.004], [0, 0.024, 0.026], 0),
    ],
  }),

  shampoo: ({ finish = 'mint_paint' }) => ({
    pieces: [
      box(finish, [0.07, 0.16, 0.04], [0, 0, 0], 0.018),
      box('paper', [0.046, 0.08, 0.042], [0, 0.035, 0]),
      cylinder('white_paint', 0.017, 0.03, [0, 0.158, 0]),
    ],
  }),
} satisfies Assets;
