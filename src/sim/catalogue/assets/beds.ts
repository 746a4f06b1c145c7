import type { MaterialName } from '../materials';
import { level, type Assets } from '../model';
import { bothSides, box, cylinder, legs, row, trim, tube, type Piece } from '../pieces';

/** A mattress, with a duvet that is turned down. */
function bedding(finish: MaterialName, width: number): Piece[] {
  return [
    box('cotton', [width, 0.24, 1.98], [0, 0.3, 0.02], 0.07),
    trim(box(finish, [width + 0.05, 0.23, 1.3], [0, 0.315, 0.39], 0.07)),
    trim(box('linen', [width + 0.06, 0.21, 0.22], [0, 0.34, -0.2], 0.07)),
  ];
}

export const BEDS = {
  bed: {
    panelled: ({ finish = 'navy_wool', width = 1.6 }) => ({
      pieces: [
        ...legs('walnut', [width - 0.1, 0.12, 1.9], 0.035),
        box('walnut', [width + 0.06, 0.18, 2.04], [0, 0.12, 0.02], 0.015),
        box('walnut', [width + 0.1, 0.95, 0.06], [0, 0.12, -1.02], 0.025),
        ...row(2, (along) =>
          box('linen', [width / 2 - 0.04, 0.44, 0.05], [along * width, 0.57, -0.975], 0.024),
        ),
        ...bedding(finish, width),
      ],
      surface: level(width - 0.1, 1.86, 0.54, 0.02),
    }),
    platform: ({ finish = 'sage_wool', width = 1.5 }) => ({
      pieces: [
        box('oak', [width + 0.16, 0.3, 2.1], [0, 0, 0.02], 0.02),
        ...row(9, (along) =>
          box('oak', [width / 11, 0.62, 0.03], [along * (width + 0.1), 0.3, -1.01], 0.008),
        ),
        ...bedding(finish, width),
      ],
      surface: level(width - 0.1, 1.86, 0.54, 0.02),
    }),
    iron: ({ finish = 'ochre_wool', width = 1.4 }) => ({
      pieces: [
        box('iron', [width, 0.05, 2], [0, 0.25, 0.02]),
        ...[
          [-1, 1.1],
          [1.06, 0.75],
        ].flatMap(([z = 0, height = 0]) => [
          ...bothSides((side) => cylinder('iron', 0.018, height, [(side * width) / 2, 0, z])),
          tube(
            'iron',
            0.014,
            [-width / 2, height - 0.06, z],
            [0, height + 0.03, z],
            [width / 2, height - 0.06, z],
          ),
          ...row(9, (along) =>
            tube(
              'iron',
              0.007,
              [along * width, 0.3, z],
              [along * width, height + 0.02 - along * along * 0.3, z],
            ),
          ),
        ]),
        ...bedding(finish, width),
      ],
      surface: level(width - 0.1, 1.86, 0.54, 0.02),
    }),
  },
} satisfies Assets;
