import { level, type Assets } from '../model';
import { bothSides, box, cylinder, lathe, legs, row, trim, tube } from '../pieces';

const SQUARE = 0.05;

export const TABLES = {
  dining_table: {
    plain: ({ finish = 'oak', width = 1.5, depth = 0.9 }) => ({
      pieces: [
        ...legs(finish, [width - 0.2, 0.7, depth - 0.18], 0.034),
        box(finish, [width - 0.18, 0.07, depth - 0.16], [0, 0.645, 0]),
      ],
      parts: [
        {
          class: 'dining_table_top',
          pieces: [box(finish, [width, 0.035, depth], [0, 0.715, 0], 0.016)],
          surface: level(width - 0.04, depth - 0.04, 0.75),
        },
      ],
    }),
    round: ({ finish = 'walnut', width = 1.15 }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.2, 0, 0.2, 0.03, 0.07, 0.1, 0.05, 0.5, 0.16, 0.715, 0, 0.715]),
      ],
      parts: [
        {
          class: 'dining_table_top',
          pieces: [cylinder(finish, width / 2, 0.035, [0, 0.715, 0])],
          surface: level(width * 0.7, width * 0.7, 0.75),
        },
      ],
    }),
    trestle: ({ finish = 'oak', width = 1.9, depth = 0.95 }) => ({
      pieces: [
        ...bothSides((side) => [
          box(finish, [0.08, 0.06, depth - 0.25], [side * (width / 2 - 0.22), 0, 0], 0.015),
          box(finish, [0.06, 0.64, 0.26], [side * (width / 2 - 0.22), 0.06, 0], 0.015),
        ]),
        box(finish, [width - 0.3, 0.09, 0.04], [0, 0.26, 0]),
      ],
      parts: [
        {
          class: 'dining_table_top',
          pieces: row(4, (along) =>
            box(finish, [width, 0.05, depth / 4 - 0.003], [0, 0.7, along * depth]),
          ),
          surface: level(width - 0.04, depth - 0.04, 0.75),
        },
      ],
    }),
  },

  coffee_table: {
    slatted: ({ finish = 'walnut', width = 1.1, depth = 0.6 }) => ({
      pieces: [
        ...legs(finish, [width - 0.16, 0.37, depth - 0.14]),
        ...row(5, (along) =>
          trim(box(finish, [width - 0.16, 0.012, 0.05], [0, 0.14, along * (depth - 0.12)])),
        ),
        box(finish, [width, 0.035, depth], [0, 0.365, 0], 0.017),
      ],
      surface: level(width - 0.04, depth - 0.04, 0.4),
    }),
    round: ({ finish = 'marble', width = 0.95 }) => ({
      pieces: [
        ...legs('brass', [width * 0.5, 0.37, width * 0.5], 0.015),
        cylinder(finish, width / 2, 0.03, [0, 0.37, 0]),
      ],
      surface: level(width * 0.7, width * 0.7, 0.4),
    }),
    slab: ({ finish = 'oak', width = 1.2, depth = 0.62 }) => ({
      pieces: [
        ...bothSides((side) =>
          box(finish, [0.06, 0.33, depth - 0.04], [side * (width / 2 - 0.1), 0, 0], 0.012),
        ),
        trim(box(finish, [width - 0.24, 0.02, depth - 0.1], [0, 0.1, 0])),
        box(finish, [width, 0.06, depth], [0, 0.33, 0], 0.02),
      ],
      surface: level(width - 0.05, depth - 0.05, 0.39),
    }),
  },

  end_table: {
    pedestal: ({ finish = 'oak', width = 0.52 }) => ({
      pieces: [
        lathe('iron', [0, 0, 0.17, 0, 0.17, 0.012, 0.03, 0.04, 0.018, 0.3, 0.05, 0.52, 0, 0.52]),
        box(finish, [width, 0.03, 0.52], [0, 0.52, 0], 0.015),
      ],
      surface: level(width - 0.02, 0.5, 0.55),
    }),
    tiered: ({ finish = 'walnut', width = 0.52 }) => ({
      pieces: [
        ...legs(finish, [width - 0.08, 0.53, 0.42], 0.018),
        trim(box(finish, [width - 0.06, 0.016, 0.44], [0, 0.18, 0])),
        box(finish, [width, 0.025, 0.5], [0, 0.525, 0], 0.01),
      ],
      surface: level(width - 0.02, 0.48, 0.55),
    }),
    drum: ({ finish = 'birch' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.24, 0, 0.24, 0.03, 0.13, 0.26, 0.3, 0.47, 0.31, 0.5, 0, 0.5]),
      ],
      surface: level(0.44, 0.44, 0.5),
    }),
  },

  console_table: {
    slim: ({ finish = 'walnut', width = 1 }) => ({
      pieces: [
        ...legs('iron', [width - 0.08, 0.74, 0.24], 0.014),
        tube('iron', 0.007, [0.04 - width / 2, 0.2, -0.12], [width / 2 - 0.04, 0.2, -0.12]),
        box(finish, [width, 0.06, 0.32], [0, 0.74, 0], 0.01),
      ],
      surface: level(width - 0.03, 0.3, 0.8),
    }),
    turned: ({ finish = 'white_paint', width = 1.1 }) => ({
      pieces: [
        ...bothSides((x) =>
          bothSides((z) =>
            lathe(
              finish,
              [0, 0, 0.012, 0, 0.026, 0.5, 0.014, 0.56, 0.026, 0.6, 0.026, 0.68],
              [x * (width / 2 - 0.06), 0, z * 0.12],
            ),
          ),
        ),
        box(finish, [width - 0.05, 0.1, 0.3], [0, 0.68, 0]),
        box('oak', [width, 0.022, 0.35], [0, 0.78, 0], 0.01),
      ],
      surface: level(width - 0.03, 0.33, 0.802),
    }),
  },

  desk: {
    standing: ({ finish = 'oak', width = 1.7 }) => ({
      pieces: [
        ...bothSides((side) => {
          const x = side * (width / 2 - 0.08);
          return [
            box('white_paint', [0.05, 0.025, 0.62], [x, 0, 0]),
            box('white_paint', [0.05, 0.69, 0.07], [x, 0.02, -0.05]),
          ];
        }),
        box('white_paint', [width - 0.2, 0.06, 0.03], [0, 0.65, -0.05]),
        box(finish, [width, 0.03, 0.72], [0, 0.71, 0], 0.012),
      ],
      surface: level(width - 0.04, 0.68, 0.74),
    }),
    trestle: ({ finish = 'birch', width = 1.6 }) => ({
      pieces: [
        ...bothSides((side) =>
          bothSides((z) =>
            tube(
              'iron',
              0.016,
              [side * (width / 2 - 0.16), 0.014, z * 0.3],
              [side * (width / 2 - 0.16), 0.7, z * 0.06],
            ),
          ),
        ),
        box(finish, [width, 0.035, 0.7], [0, 0.705, 0], 0.012),
      ],
      surface: level(width - 0.04, 0.66, 0.74),
    }),
    writing: ({ finish = 'walnut', width = 1.5 }) => ({
      pieces: [
        ...legs(finish, [width - 0.12, 0.62, 0.56], 0.028),
        box(finish, [width - 0.04, 0.1, 0.64], [0, 0.62, 0]),
        box(finish, [width, 0.02, 0.7], [0, 0.72, 0], 0.009),
        trim(box(finish, [width, 0.06, 0.016], [0, 0.74, -0.342], 0.008)),
      ],
      surface: level(width - 0.04, 0.64, 0.74, 0.01),
    }),
  },

  chess_board: () => ({
    pieces: [
      box('walnut', [0.44, 0.018, 0.44]),
      ...row(32, (_, index) => {
        const rank = Math.floor(index / 4);
        const file = (index % 4) * 2 + (rank % 2);
        const at = [(file - 3.5) * SQUARE, 0.018, (rank - 3.5) * SQUARE] as const;
        return trim(box('birch', [SQUARE, 0.001, SQUARE], at, 0));
      }),
      ...bothSides((side) => trim(cylinder('brass', 0.005, 0.002, [side * 0.21, 0.018, 0]))),
    ],
    surface: level(0.4, 0.4, 0.019),
  }),
} satisfies Assets;
