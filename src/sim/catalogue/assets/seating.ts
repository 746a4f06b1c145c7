import type { MaterialName } from '../materials';
import { level, type Assets, type Model } from '../model';
import { bothSides, box, cylinder, ellipsoid, legs, row, tilted, trim, tube } from '../pieces';

function upholstered(finish: MaterialName, width: number, seats: number): Model {
  const inner = width - 0.32;
  const each = inner / seats - 0.008;
  return {
    pieces: [
      ...legs('walnut', [width - 0.16, 0.14, 0.7], 0.028),
      box(finish, [width - 0.02, 0.17, 0.86], [0, 0.14, 0], 0.03),
      box(finish, [width - 0.02, 0.5, 0.14], [0, 0.28, -0.37], 0.05),
      ...bothSides((side) =>
        box(finish, [0.16, 0.46, 0.88], [side * (width / 2 - 0.08), 0.15, 0], 0.06),
      ),
      ...row(seats, (along) => box(finish, [each, 0.14, 0.66], [along * inner, 0.31, 0.11], 0.05)),
      ...row(seats, (along) =>
        tilted(box(finish, [each, 0.42, 0.15], [along * inner, 0.44, -0.25], 0.07), [-10, 0, 0]),
      ),
    ],
    surface: level(inner - 0.02, 0.54, 0.45, 0.15),
  };
}

export const SEATING = {
  couch: ({ finish = 'teal_wool', width = 2.2 }) => upholstered(finish, width, width > 1.9 ? 3 : 2),

  armchair: ({ finish = 'ochre_wool' }) => upholstered(finish, 0.88, 1),

  dining_chair: ({ finish = 'oak' }) => ({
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

  desk_chair: ({ finish = 'grey_wool' }) => ({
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

  bench: ({ finish = 'rust_wool', width = 1 }) => ({
    pieces: [
      ...legs('oak', [width - 0.1, 0.36, 0.26]),
      box('oak', [width, 0.03, 0.34], [0, 0.36, 0]),
      box(finish, [width - 0.02, 0.06, 0.33], [0, 0.39, 0], 0.028),
    ],
    surface: level(width - 0.04, 0.32, 0.45),
  }),

  bed: ({ finish = 'navy_wool', width = 1.6 }) => ({
    pieces: [
      ...legs('walnut', [width - 0.1, 0.12, 1.9], 0.035),
      box('walnut', [width + 0.06, 0.18, 2.04], [0, 0.12, 0.02], 0.015),
      box('walnut', [width + 0.1, 0.95, 0.06], [0, 0.12, -1.02], 0.025),
      ...row(2, (along) =>
        box('linen', [width / 2 - 0.04, 0.44, 0.05], [along * width, 0.57, -0.975], 0.024),
      ),
      box('cotton', [width, 0.24, 1.98], [0, 0.3, 0.02], 0.07),
      trim(box(finish, [width + 0.05, 0.23, 1.3], [0, 0.315, 0.39], 0.07)),
      trim(box('linen', [width + 0.06, 0.21, 0.22], [0, 0.34, -0.2], 0.07)),
    ],
    surface: level(width - 0.1, 1.86, 0.54, 0.02),
  }),
} satisfies Assets;
