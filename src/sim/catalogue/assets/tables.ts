import { level, type Assets } from '../model';
import { bothSides, box, cylinder, lathe, legs, row, trim, tube } from '../pieces';

const SQUARE = 0.05;

export const TABLES = {
  dining_table: ({ finish = 'oak', width = 1.5, depth = 0.9 }) => ({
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

  coffee_table: ({ finish = 'walnut', width = 1.1, depth = 0.6 }) => ({
    pieces: [
      ...legs(finish, [width - 0.16, 0.37, depth - 0.14]),
      ...row(5, (along) =>
        trim(box(finish, [width - 0.16, 0.012, 0.05], [0, 0.14, along * (depth - 0.12)])),
      ),
      box(finish, [width, 0.035, depth], [0, 0.365, 0], 0.017),
    ],
    surface: level(width - 0.04, depth - 0.04, 0.4),
  }),

  end_table: ({ finish = 'oak', width = 0.52 }) => ({
    pieces: [
      lathe('iron', [0, 0, 0.17, 0, 0.17, 0.012, 0.03, 0.04, 0.018, 0.3, 0.05, 0.52, 0, 0.52]),
      box(finish, [width, 0.03, 0.52], [0, 0.52, 0], 0.015),
    ],
    surface: level(width - 0.02, 0.5, 0.55),
  }),

  console_table: ({ finish = 'walnut', width = 1 }) => ({
    pieces: [
      ...legs('iron', [width - 0.08, 0.74, 0.24], 0.014),
      tube('iron', 0.007, [0.04 - width / 2, 0.2, -0.12], [width / 2 - 0.04, 0.2, -0.12]),
      box(finish, [width, 0.06, 0.32], [0, 0.74, 0], 0.01),
    ],
    surface: level(width - 0.03, 0.3, 0.8),
  }),

  desk: ({ finish = 'oak', width = 1.7 }) => ({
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
