import { level, type Assets } from '../model';
import { bothSides, box, cylinder, ellipsoid, legs, row, tilted, trim, tube } from '../pieces';

export const CHAIRS = {
  dining_chair: {
    spindle: ({ finish = 'oak' }) => ({
      pieces: [
        ...legs(finish, [0.36, 0.43, 0.36], 0.018),
        box(finish, [0.43, 0.03, 0.43], [0, 0.43, 0], 0.014),
        ...row(5, (along) =>
          tube(finish, 0.009, [along * 0.4, 0.45, -0.19], [along * 0.44, 0.8, -0.22]),
        ),
        box(finish, [0.44, 0.08, 0.024], [0, 0.78, -0.22], 0.012),
      ],
      surface: level(0.42, 0.38, 0.46, 0.02),
    }),
    ladder: ({ finish = 'walnut' }) => ({
      pieces: [
        ...legs(finish, [0.38, 0.42, 0.36], 0.02),
        box('linen', [0.43, 0.045, 0.42], [0, 0.415, 0], 0.02),
        ...bothSides((side) => cylinder(finish, 0.017, 0.52, [side * 0.19, 0.42, -0.2])),
        ...[0.58, 0.71, 0.84].map((y) => box(finish, [0.37, 0.05, 0.014], [0, y, -0.2])),
      ],
      surface: level(0.42, 0.36, 0.46, 0.025),
    }),
    shell: ({ finish = 'white_paint' }) => ({
      pieces: [
        ...bothSides((x) =>
          bothSides((z) =>
            tube('oak', 0.013, [x * 0.2, 0.012, z * 0.19], [x * 0.11, 0.43, z * 0.1]),
          ),
        ),
        box(finish, [0.45, 0.04, 0.43], [0, 0.42, 0], 0.02),
        tilted(box(finish, [0.43, 0.38, 0.035], [0, 0.44, -0.225], 0.017), [-10, 0, 0]),
      ],
      surface: level(0.42, 0.36, 0.46, 0.025),
    }),
  },

  desk_chair: {
    swivel: ({ finish = 'grey_wool' }) => ({
      pieces: [
        ...bothSides((x) =>
          bothSides((z) => [
            tube('iron', 0.015, [0, 0.11, 0], [x * 0.2, 0.06, z * 0.2]),
            trim(ellipsoid('black_plastic', [0.028, 0.028, 0.028], [x * 0.2, 0.028, z * 0.2])),
          ]),
        ),
        cylinder('chrome', 0.025, 0.32, [0, 0.09, 0]),
        box(finish, [0.5, 0.08, 0.48], [0, 0.41, 0], 0.035),
        tube('iron', 0.016, [0, 0.4, -0.1], [0, 0.42, -0.28], [0, 0.7, -0.3]),
        tilted(box(finish, [0.44, 0.42, 0.06], [0, 0.58, -0.26], 0.03), [-6, 0, 0]),
        ...bothSides((side) =>
          tube(
            'iron',
            0.014,
            [side * 0.25, 0.44, -0.12],
            [side * 0.27, 0.65, -0.1],
            [side * 0.27, 0.66, 0.14],
          ),
        ),
      ],
      surface: level(0.48, 0.42, 0.49, 0.02),
    }),
    cantilever: ({ finish = 'tan_leather' }) => ({
      pieces: [
        ...bothSides((side) => {
          const x = side * 0.24;
          return [
            tube('chrome', 0.012, [x, 0.012, -0.24], [x, 0.012, 0.22]),
            tube('chrome', 0.012, [x, 0.012, 0.22], [x, 0.42, 0.22]),
            tube('chrome', 0.012, [x, 0.42, -0.24], [x, 0.86, -0.27]),
          ];
        }),
        box(finish, [0.5, 0.06, 0.48], [0, 0.41, 0], 0.025),
        box(finish, [0.48, 0.26, 0.04], [0, 0.62, -0.26], 0.02),
      ],
      surface: level(0.48, 0.42, 0.47, 0.02),
    }),
  },

  bench: {
    padded: ({ finish = 'rust_wool', width = 1 }) => ({
      pieces: [
        ...legs('oak', [width - 0.1, 0.36, 0.26]),
        box('oak', [width, 0.03, 0.34], [0, 0.36, 0]),
        box(finish, [width - 0.02, 0.06, 0.33], [0, 0.39, 0], 0.028),
      ],
      surface: level(width - 0.04, 0.32, 0.45),
    }),
    slatted: ({ finish = 'oak', width = 1.1 }) => ({
      pieces: [
        ...bothSides((side) => box(finish, [0.04, 0.41, 0.34], [side * (width / 2 - 0.1), 0, 0])),
        ...row(5, (along) => box(finish, [width, 0.03, 0.058], [0, 0.41, along * 0.35], 0.008)),
      ],
      surface: level(width - 0.04, 0.32, 0.44),
    }),
  },

  stool: ({ finish = 'oak' }) => ({
    pieces: [
      ...legs('iron', [0.24, 0.62, 0.24], 0.012),
      ...bothSides((side) =>
        tube('iron', 0.007, [-0.12, 0.22, side * 0.12], [0.12, 0.22, side * 0.12]),
      ),
      cylinder(finish, 0.18, 0.04, [0, 0.62, 0]),
    ],
    surface: level(0.25, 0.25, 0.66),
  }),
} satisfies Assets;
