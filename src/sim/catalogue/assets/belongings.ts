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

function folded(finish: MaterialName, width: number, depth: number, layer: number): Model {
  return {
    pieces: row(3, (_, index) => box(finish, [width, layer, depth], [0, index * layer, 0], layer)),
  };
}

export const BELONGINGS = {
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

  pillow: ({ finish = 'cotton' }) => ({
    pieces: [
      ellipsoid(finish, [0.2, 0.065, 0.145], [0, 0.065, 0]),
      box(finish, [0.42, 0.07, 0.3], [0, 0.03, 0], 0.035),
    ],
  }),

  blanket: ({ finish = 'rust_wool' }) => folded(finish, 0.4, 0.3, 0.035),
  towel: ({ finish = 'cotton' }) => folded(finish, 0.28, 0.2, 0.022),

  book: ({ finish = 'red_paint' }) => ({
    pieces: [
      ...[0, 0.031].map((y) => box(finish, [0.15, 0.004, 0.22], [0, y, 0])),
      box(finish, [0.006, 0.035, 0.22], [-0.073, 0, 0]),
      box('paper', [0.142, 0.027, 0.21], [0, 0.004, 0], 0),
      box('brass', [0.08, 0.001, 0.025], [0, 0.035, -0.04], 0),
    ],
  }),

  notebook: ({ finish = 'ochre_paint' }) => ({
    pieces: [
      box('paper', [0.146, 0.01, 0.206]),
      box(finish, [0.15, 0.002, 0.21], [0, 0.01, 0], 0),
      ...row(9, (along) => ellipsoid('iron', [0.008, 0.008, 0.003], [-0.072, 0.008, along * 0.2])),
    ],
  }),

  pen: () => ({
    pieces: [
      tube('blue_glaze', 0.006, [-0.07, 0.006, 0], [0.05, 0.006, 0]),
      tube('chrome', 0.003, [0.05, 0.006, 0], [0.07, 0.006, 0]),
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
      ellipsoid('black_plastic', [0.032, 0.019, 0.055], [0, 0.019, 0]),
      ellipsoid('grey_plastic', [0.004, 0.008, 0.01], [0, 0.031, -0.024]),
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

  phone: () => ({
    pieces: [
      box('steel', [0.072, 0.009, 0.15]),
      box('dark_glass', [0.066, 0.001, 0.142], [0, 0.009, 0], 0),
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

  keys: () => ({
    pieces: [
      lathe('chrome', [0.016, 0, 0.02, 0, 0.02, 0.004, 0.016, 0.004, 0.016, 0], [-0.03, 0, 0]),
      ...bothSides((side) => [
        cylinder('brass', 0.012, 0.004, [-0.006, 0.002, side * 0.012]),
        tilted(box('brass', [0.05, 0.004, 0.008], [0.024, 0.002, side * 0.02], 0), [
          0,
          side * -15,
          0,
        ]),
      ]),
    ],
  }),

  shoes: ({ finish = 'red_paint' }) => ({
    pieces: bothSides((side) => [
      box('white_paint', [0.095, 0.022, 0.27], [side * 0.055, 0, 0], 0.011),
      ellipsoid(finish, [0.044, 0.035, 0.11], [side * 0.055, 0.036, 0.02]),
      lathe(finish, [0.042, 0.02, 0.038, 0.09, 0.03, 0.09, 0.03, 0.04], [side * 0.055, 0, -0.085]),
    ]),
  }),

  candle: () => ({
    pieces: [
      cylinder('brass', 0.045, 0.012),
      cylinder('paper', 0.028, 0.12, [0, 0.012, 0]),
      cylinder('iron', 0.002, 0.014, [0, 0.132, 0]),
    ],
  }),

  vase: ({ finish = 'porcelain' }) => ({
    pieces: [
      lathe(finish, [0, 0, 0.035, 0, 0.058, 0.07, 0.022, 0.16, 0.028, 0.19]),
      ...[-0.04, 0, 0.04].flatMap((x) => [
        tube('leaf', 0.002, [0, 0.15, 0], [x, 0.3 - Math.abs(x), x / 2]),
        ellipsoid('ochre_paint', [0.02, 0.018, 0.02], [x, 0.31 - Math.abs(x), x / 2]),
      ]),
    ],
  }),

  toothbrush: ({ finish = 'blue_glaze' }) => ({
    pieces: [
      box(finish, [0.012, 0.009, 0.18]),
      box('cotton', [0.011, 0.012, 0.028], [0, 0.009, -0.074], 0),
    ],
  }),

  toothpaste: () => ({
    pieces: [
      ellipsoid('porcelain', [0.02, 0.014, 0.07], [0, 0.014, 0]),
      box('red_paint', [0.042, 0.006, 0.03], [0, 0.011, 0.06]),
      tube('blue_glaze', 0.01, [0, 0.014, -0.06], [0, 0.014, -0.085]),
    ],
  }),

  soap: () => ({
    pieces: [
      lathe('ochre_paint', [0, 0, 0.032, 0, 0.032, 0.1, 0.012, 0.12, 0, 0.12]),
      tube('black_plastic', 0.005, [0, 0.115, 0], [0, 0.152, 0.004], [0, 0.152, 0.035]),
    ],
  }),

  toilet_paper: () => ({
    pieces: [lathe('paper', [0.02, 0, 0.055, 0, 0.055, 0.1, 0.02, 0.1, 0.02, 0])],
  }),
} satisfies Assets;
