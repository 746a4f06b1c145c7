import type { MaterialName } from '../materials';
import type { Assets } from '../model';
import {
  box,
  cylinder,
  ellipsoid,
  lathe,
  row,
  shownWhen,
  tilted,
  trim,
  tube,
  type Piece,
} from '../pieces';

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
  cup: ({ finish = 'porcelain' }) => ({
    pieces: [
      lathe(
        finish,
        [0, 0, 0.032, 0, 0.042, 0.02, 0.043, 0.095, 0.038, 0.095, 0.036, 0.012, 0, 0.01],
      ),
      ear(finish, 0.042, 0.025, 0.08),
      water(0.038, 0.082),
    ],
  }),

  glass: () => ({
    pieces: [
      lathe('clear_glass', [0, 0, 0.03, 0, 0.039, 0.135, 0.036, 0.135, 0.028, 0.012, 0, 0.012]),
      shownWhen('is_filled', cylinder('water', 0.027, 0.1, [0, 0.013, 0], 0.034)),
    ],
  }),

  bowl: ({ finish = 'blue_glaze' }) => ({
    pieces: [
      lathe(finish, [0, 0, 0.04, 0, 0.075, 0.03, 0.09, 0.072, 0.084, 0.072, 0.068, 0.032, 0, 0.01]),
      water(0.079, 0.056),
    ],
  }),

  jug: ({ finish = 'terracotta' }) => ({
    pieces: [
      lathe(
        finish,
        [
          0, 0, 0.05, 0, 0.072, 0.07, 0.066, 0.12, 0.042, 0.17, 0.05, 0.2, 0.044, 0.2, 0.036, 0.16,
          0, 0.15,
        ],
      ),
      ear(finish, 0.05, 0.08, 0.18),
      water(0.041, 0.185),
    ],
  }),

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

  pan: () => ({
    pieces: [
      lathe(
        'iron',
        [0, 0, 0.09, 0, 0.115, 0.045, 0.11, 0.045, 0.087, 0.006, 0, 0.006],
        [-0.07, 0, 0],
      ),
      tube('walnut', 0.011, [0.04, 0.038, 0], [0.19, 0.055, 0]),
    ],
  }),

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

  bread: () => ({
    pieces: [
      ellipsoid('crust', [0.125, 0.045, 0.06], [0, 0.045, 0]),
      ...row(3, (along) =>
        trim(
          tilted(ellipsoid('birch', [0.008, 0.01, 0.036], [along * 0.15, 0.079, 0]), [0, 25, 0]),
        ),
      ),
    ],
  }),
} satisfies Assets;
