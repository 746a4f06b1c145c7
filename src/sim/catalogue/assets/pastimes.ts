import type { MaterialName } from '../materials';
import type { Assets, Model } from '../model';
import {
  bothSides,
  box,
  cylinder,
  ellipsoid,
  lathe,
  row,
  tilted,
  tube,
  type Piece,
} from '../pieces';

/** A turned base and stem that end at this height, under a head. */
function chessman(finish: MaterialName, height: number, ...head: Piece[]): Model {
  const base = [0, 0, 0.021, 0, 0.021, 0.008, 0.012, 0.02];
  const stem = [0.007, height - 0.008, 0.015, height - 0.004, 0.007, height];
  return { pieces: [lathe(finish, [...base, ...stem]), ...head] };
}

function king(finish: MaterialName): Model {
  return chessman(
    finish,
    0.07,
    cylinder(finish, 0.008, 0.018, [0, 0.07, 0], 0.014),
    box(finish, [0.005, 0.024, 0.005], [0, 0.088, 0], 0),
    box(finish, [0.018, 0.005, 0.005], [0, 0.1, 0], 0),
  );
}

export const PASTIMES = {
  white_king: () => king('porcelain'),

  black_king: () => king('black_plastic'),

  white_queen: () =>
    chessman(
      'porcelain',
      0.066,
      cylinder('porcelain', 0.007, 0.022, [0, 0.066, 0], 0.016),
      ellipsoid('porcelain', [0.006, 0.007, 0.006], [0, 0.093, 0]),
    ),

  white_bishop: () =>
    chessman(
      'porcelain',
      0.05,
      ellipsoid('porcelain', [0.011, 0.016, 0.011], [0, 0.063, 0]),
      ellipsoid('porcelain', [0.004, 0.004, 0.004], [0, 0.081, 0]),
    ),

  book: {
    closed: ({ finish = 'red_paint' }) => ({
      pieces: [
        ...[0, 0.031].map((y) => box(finish, [0.15, 0.004, 0.22], [0, y, 0])),
        box(finish, [0.006, 0.035, 0.22], [-0.073, 0, 0]),
        box('paper', [0.142, 0.027, 0.21], [0, 0.004, 0], 0),
        box('brass', [0.08, 0.001, 0.025], [0, 0.035, -0.04], 0),
      ],
    }),
    open: ({ finish = 'navy_paint' }) => ({
      pieces: [
        box(finish, [0.27, 0.004, 0.2]),
        ...bothSides((side) => [
          box('paper', [0.127, 0.016, 0.19], [side * 0.065, 0.004, 0], 0.008),
          ...row(7, (along) =>
            box('grey_plastic', [0.09, 0.0006, 0.004], [side * 0.065, 0.02, along * 0.16], 0),
          ),
        ]),
      ],
    }),
  },

  game_controller: ({ finish = 'white_paint' }) => ({
    pieces: [
      box(finish, [0.13, 0.028, 0.06], [0, 0.004, -0.015], 0.014),
      ...bothSides((side) => [
        tilted(ellipsoid(finish, [0.023, 0.018, 0.052], [side * 0.058, 0.018, 0.008]), [
          0,
          side * 15,
          0,
        ]),
        cylinder('black_plastic', 0.009, 0.012, [side * 0.022, 0.032, 0]),
      ]),
      box('black_plastic', [0.022, 0.004, 0.007], [-0.048, 0.034, -0.02], 0),
      box('black_plastic', [0.007, 0.004, 0.022], [-0.048, 0.034, -0.02], 0),
      ...bothSides((side) =>
        cylinder(side < 0 ? 'red_paint' : 'blue_glaze', 0.005, 0.004, [
          0.048 + side * 0.008,
          0.034,
          -0.02,
        ]),
      ),
    ],
  }),

  remote_control: () => ({
    pieces: [
      box('black_plastic', [0.048, 0.018, 0.18], [0, 0, 0], 0.008),
      cylinder('red_paint', 0.007, 0.003, [0, 0.018, -0.07]),
      ...bothSides((side) =>
        row(4, (along) =>
          cylinder('grey_plastic', 0.005, 0.003, [side * 0.011, 0.018, along * 0.1]),
        ),
      ),
    ],
  }),

  headphones: () => ({
    pieces: [
      tube(
        'black_plastic',
        0.009,
        [-0.07, 0.035, 0.03],
        [-0.07, 0.035, -0.05],
        [0, 0.035, -0.09],
        [0.07, 0.035, -0.05],
        [0.07, 0.035, 0.03],
      ),
      ...bothSides((side) =>
        ellipsoid('red_paint', [0.022, 0.035, 0.044], [side * 0.06, 0.035, 0.045]),
      ),
    ],
  }),

  teddy_bear: ({ finish = 'ochre_wool' }) => ({
    pieces: [
      ellipsoid(finish, [0.06, 0.07, 0.05], [0, 0.07, 0]),
      ellipsoid(finish, [0.05, 0.046, 0.045], [0, 0.17, 0.005]),
      ellipsoid('linen', [0.02, 0.016, 0.016], [0, 0.16, 0.045]),
      ...bothSides((side) => [
        ellipsoid(finish, [0.018, 0.018, 0.01], [side * 0.038, 0.21, 0]),
        ellipsoid('iron', [0.005, 0.005, 0.004], [side * 0.018, 0.182, 0.045]),
        ellipsoid(finish, [0.02, 0.04, 0.02], [side * 0.064, 0.09, 0.015]),
        ellipsoid(finish, [0.024, 0.024, 0.045], [side * 0.042, 0.024, 0.055]),
      ]),
    ],
  }),
} satisfies Assets;
