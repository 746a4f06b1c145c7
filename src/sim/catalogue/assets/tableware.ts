import type { MaterialName } from '../materials';
import type { Assets } from '../model';
import { box, cylinder, ellipsoid, lathe, shownWhen, trim, tube, type Piece } from '../pieces';

function water(radius: number, y: number): Piece {
  return shownWhen('is_filled', cylinder('water', radius, 0.004, [0, y, 0]));
}

/** A handle on the +x side of a vessel of this radius. */
function ear(finish: MaterialName, radius: number, low: number, high: number): Piece {
  const out = radius + (high - low) * 0.45;
  return tube(
    finish,
    0.006,
    [radius, high, 0],
    [out, high - 0.006, 0],
    [out, low + 0.015, 0],
    [radius, low, 0],
  );
}

export const TABLEWARE = {
  cup: {
    mug: ({ finish = 'porcelain' }) => ({
      pieces: [
        lathe(
          finish,
          [0, 0, 0.032, 0, 0.042, 0.02, 0.043, 0.095, 0.038, 0.095, 0.036, 0.012, 0, 0.01],
        ),
        ear(finish, 0.042, 0.025, 0.08),
        water(0.038, 0.082),
      ],
    }),
    teacup: ({ finish = 'porcelain' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.04, 0, 0.07, 0.012, 0.04, 0.006, 0, 0.006]),
        lathe(finish, [0.02, 0.006, 0.04, 0.03, 0.048, 0.068, 0.044, 0.068, 0.035, 0.03, 0, 0.014]),
        ear(finish, 0.042, 0.028, 0.062),
        water(0.042, 0.056),
      ],
    }),
    tapered: ({ finish = 'green_glaze' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.028, 0, 0.046, 0.12, 0.042, 0.12, 0.026, 0.01, 0, 0.01]),
        ear(finish, 0.038, 0.045, 0.105),
        water(0.039, 0.104),
      ],
    }),
  },

  glass: {
    tumbler: () => ({
      pieces: [
        lathe('clear_glass', [0, 0, 0.03, 0, 0.039, 0.135, 0.036, 0.135, 0.028, 0.012, 0, 0.012]),
        shownWhen('is_filled', cylinder('water', 0.027, 0.1, [0, 0.013, 0], 0.034)),
      ],
    }),
    stemmed: () => ({
      pieces: [
        lathe(
          'clear_glass',
          [0, 0, 0.034, 0, 0.005, 0.008, 0.004, 0.08, 0.036, 0.11, 0.04, 0.14, 0.032, 0.185],
        ),
        shownWhen('is_filled', lathe('water', [0, 0.085, 0.033, 0.111, 0.037, 0.145, 0, 0.145])),
      ],
    }),
  },

  bowl: {
    deep: ({ finish = 'blue_glaze' }) => ({
      pieces: [
        lathe(
          finish,
          [0, 0, 0.04, 0, 0.075, 0.03, 0.09, 0.072, 0.084, 0.072, 0.068, 0.032, 0, 0.01],
        ),
        water(0.079, 0.056),
      ],
    }),
    footed: ({ finish = 'porcelain' }) => ({
      pieces: [
        lathe(
          finish,
          [
            0, 0, 0.045, 0, 0.04, 0.018, 0.09, 0.04, 0.11, 0.075, 0.104, 0.075, 0.085, 0.045, 0,
            0.028,
          ],
        ),
        water(0.096, 0.062),
      ],
    }),
  },

  jug: {
    bellied: ({ finish = 'terracotta' }) => ({
      pieces: [
        lathe(
          finish,
          [
            0, 0, 0.05, 0, 0.072, 0.07, 0.066, 0.12, 0.042, 0.17, 0.05, 0.2, 0.044, 0.2, 0.036,
            0.16, 0, 0.15,
          ],
        ),
        ear(finish, 0.05, 0.08, 0.18),
        water(0.041, 0.185),
      ],
    }),
    enamel: ({ finish = 'white_paint' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.066, 0, 0.044, 0.17, 0.054, 0.22, 0.049, 0.22, 0.04, 0.17, 0, 0.16]),
        trim(cylinder('blue_glaze', 0.068, 0.012)),
        ear('blue_glaze', 0.052, 0.08, 0.2),
        water(0.044, 0.2),
      ],
    }),
  },

  pitcher: () => ({
    pieces: [
      lathe('clear_glass', [0, 0, 0.06, 0, 0.064, 0.1, 0.052, 0.2, 0.06, 0.24]),
      cylinder('water', 0.057, 0.16, [0, 0.006, 0], 0.052),
      ear('steel', 0.058, 0.08, 0.2),
      tube('steel', 0.008, [-0.052, 0.21, 0], [-0.075, 0.24, 0]),
    ],
  }),

  plate: ({ finish = 'porcelain' }) => ({
    pieces: [lathe(finish, [0, 0, 0.07, 0, 0.12, 0.018, 0.118, 0.022, 0.07, 0.007, 0, 0.007])],
  }),

  pan: {
    frying: () => ({
      pieces: [
        lathe(
          'iron',
          [0, 0, 0.09, 0, 0.115, 0.045, 0.11, 0.045, 0.087, 0.006, 0, 0.006],
          [-0.07, 0, 0],
        ),
        tube('walnut', 0.011, [0.04, 0.038, 0], [0.19, 0.055, 0]),
      ],
    }),
    sauce: () => ({
      pieces: [
        lathe(
          'steel',
          [0, 0, 0.085, 0, 0.085, 0.1, 0.081, 0.1, 0.081, 0.006, 0, 0.006],
          [-0.07, 0, 0],
        ),
        tube('black_plastic', 0.011, [0.015, 0.085, 0], [0.17, 0.1, 0]),
      ],
    }),
  },

  knife: () => ({
    pieces: [
      box('black_plastic', [0.11, 0.016, 0.022], [-0.095, 0, 0], 0.007),
      box('chrome', [0.1, 0.003, 0.038], [0.01, 0.006, 0.008], 0),
      ellipsoid('chrome', [0.09, 0.0015, 0.019], [0.06, 0.0075, 0.008]),
    ],
  }),

  sponge: () => ({
    pieces: [
      box('ochre_wool', [0.1, 0.028, 0.068], [0, 0, 0], 0.008),
      box('sage_wool', [0.1, 0.01, 0.068], [0, 0.028, 0]),
    ],
  }),
} satisfies Assets;
