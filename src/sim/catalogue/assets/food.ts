import type { Assets } from '../model';
import { bothSides, box, cylinder, ellipsoid, lathe, row, tilted, trim, tube } from '../pieces';

export const FOOD = {
  wine_bottle: () => ({
    pieces: [
      lathe(
        'green_glaze',
        [0, 0, 0.037, 0, 0.037, 0.18, 0.03, 0.205, 0.014, 0.23, 0.013, 0.3, 0, 0.3],
      ),
      cylinder('paper', 0.038, 0.085, [0, 0.05, 0]),
      cylinder('red_paint', 0.015, 0.045, [0, 0.257, 0]),
    ],
  }),

  bottle: ({ finish = 'blue_glaze' }) => ({
    pieces: [
      lathe(
        'water',
        [0, 0, 0.033, 0, 0.034, 0.06, 0.03, 0.075, 0.034, 0.09, 0.034, 0.16, 0.014, 0.2, 0, 0.2],
      ),
      cylinder('paper', 0.035, 0.045, [0, 0.1, 0]),
      cylinder(finish, 0.016, 0.02, [0, 0.2, 0]),
    ],
  }),

  milk: () => ({
    pieces: [
      box('paper', [0.072, 0.18, 0.072]),
      box('blue_glaze', [0.074, 0.07, 0.074], [0, 0.05, 0], 0),
      tilted(box('paper', [0.07, 0.05, 0.05], [0, 0.155, 0], 0), [45, 0, 0]),
      box('blue_glaze', [0.07, 0.016, 0.004], [0, 0.212, 0], 0),
    ],
  }),

  apple: ({ finish = 'red_glaze' }) => ({
    pieces: [
      lathe(
        finish,
        [0, 0.004, 0.018, 0, 0.036, 0.02, 0.042, 0.046, 0.034, 0.068, 0.016, 0.075, 0, 0.066],
      ),
      tube('walnut', 0.002, [0, 0.066, 0], [0.004, 0.09, 0]),
      ellipsoid('leaf', [0.014, 0.002, 0.007], [0.016, 0.084, 0]),
    ],
  }),

  banana: () => ({
    pieces: [
      tube(
        'ochre_paint',
        0.017,
        [-0.08, 0.017, -0.025],
        [-0.035, 0.017, 0.012],
        [0.035, 0.017, 0.012],
        [0.08, 0.017, -0.025],
      ),
      ...bothSides((side) => [
        ellipsoid('ochre_paint', [0.018, 0.017, 0.018], [side * 0.08, 0.017, -0.025]),
        ellipsoid('walnut', [0.007, 0.006, 0.007], [side * 0.093, 0.017, -0.038]),
      ]),
    ],
  }),

  bread: {
    cob: () => ({
      pieces: [
        ellipsoid('crust', [0.125, 0.045, 0.06], [0, 0.045, 0]),
        ...row(3, (along) =>
          trim(
            tilted(ellipsoid('birch', [0.008, 0.01, 0.036], [along * 0.15, 0.079, 0]), [0, 25, 0]),
          ),
        ),
      ],
    }),
    baguette: () => ({
      pieces: [
        ellipsoid('crust', [0.19, 0.028, 0.036], [0, 0.028, 0]),
        ...row(5, (along) =>
          trim(
            tilted(ellipsoid('birch', [0.026, 0.007, 0.008], [along * 0.26, 0.049, 0]), [0, 30, 0]),
          ),
        ),
      ],
    }),
  },
} satisfies Assets;
