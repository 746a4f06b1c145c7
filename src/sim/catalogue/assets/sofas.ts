import type { MaterialName } from '../materials';
import { level, type Assets, type Model } from '../model';
import { bothSides, box, disc, ellipsoid, legs, row, tilted, trim } from '../pieces';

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

/** Deep-buttoned, with rolled arms. */
function rolled(finish: MaterialName, width: number, seats: number): Model {
  const inner = width - 0.46;
  return {
    pieces: [
      ...legs('walnut', [width - 0.24, 0.08, 0.68], 0.04),
      box(finish, [width - 0.1, 0.24, 0.86], [0, 0.08, 0], 0.04),
      box(finish, [width - 0.1, 0.5, 0.22], [0, 0.28, -0.33], 0.1),
      ...bothSides((side) => [
        box(finish, [0.15, 0.34, 0.84], [side * (width / 2 - 0.14), 0.28, 0], 0.04),
        disc(finish, 0.115, 0.86, [side * (width / 2 - 0.115), 0.62, 0.01]),
      ]),
      ...row(seats, (along) =>
        box(finish, [inner / seats - 0.008, 0.13, 0.66], [along * inner, 0.32, 0.11], 0.05),
      ),
      ...[0.55, 0.66].flatMap((y) =>
        row(seats * 4, (along) =>
          trim(ellipsoid('walnut', [0.011, 0.011, 0.005], [along * inner, y, -0.22])),
        ),
      ),
    ],
    surface: level(inner - 0.02, 0.56, 0.45, 0.13),
  };
}

/** Loose cushions in an open wooden frame. */
function framed(finish: MaterialName, width: number, seats: number): Model {
  const inner = width - 0.1;
  return {
    pieces: [
      ...legs('oak', [width - 0.05, 0.56, 0.64], 0.022),
      box('oak', [width - 0.04, 0.05, 0.72], [0, 0.26, 0]),
      ...bothSides((side) =>
        box('oak', [0.06, 0.025, 0.76], [side * (width / 2 - 0.025), 0.56, 0], 0.012),
      ),
      ...row(seats, (along) =>
        box(finish, [inner / seats - 0.01, 0.13, 0.66], [along * inner, 0.31, 0.06], 0.045),
      ),
      ...row(seats, (along) =>
        tilted(
          box(finish, [inner / seats - 0.01, 0.44, 0.12], [along * inner, 0.42, -0.29], 0.05),
          [-12, 0, 0],
        ),
      ),
    ],
    surface: level(inner - 0.04, 0.52, 0.44, 0.1),
  };
}

export const SOFAS = {
  couch: {
    plain: ({ finish = 'teal_wool', width = 2.2 }) =>
      upholstered(finish, width, width > 1.9 ? 3 : 2),
    sectional: ({ finish = 'grey_wool', width = 2.4 }) => ({
      pieces: [
        box('iron', [width - 0.12, 0.06, 0.8]),
        box(finish, [width, 0.22, 0.92], [0, 0.06, 0], 0.05),
        ...row(3, (along) =>
          box(finish, [width / 3 - 0.01, 0.15, 0.7], [along * width, 0.27, 0.11], 0.06),
        ),
        ...row(3, (along) =>
          box(finish, [width / 3 - 0.01, 0.46, 0.24], [along * width, 0.27, -0.34], 0.1),
        ),
      ],
      surface: level(width - 0.1, 0.6, 0.42, 0.13),
    }),
    rolled: ({ finish = 'tan_leather', width = 2 }) => rolled(finish, width, 2),
    framed: ({ finish = 'linen', width = 1.9 }) => framed(finish, width, 3),
  },

  armchair: {
    plain: ({ finish = 'ochre_wool' }) => upholstered(finish, 0.88, 1),
    rolled: ({ finish = 'tan_leather' }) => rolled(finish, 1, 1),
    framed: ({ finish = 'sage_wool' }) => framed(finish, 0.72, 1),
    wing: ({ finish = 'navy_wool' }) => {
      const { pieces } = upholstered(finish, 0.84, 1);
      const wings = bothSides((side) =>
        box(finish, [0.08, 0.5, 0.3], [side * 0.36, 0.6, -0.28], 0.04),
      );
      return {
        pieces: [...pieces, box(finish, [0.76, 0.5, 0.13], [0, 0.66, -0.37], 0.06), ...wings],
        surface: level(0.5, 0.54, 0.45, 0.15),
      };
    },
  },

  ottoman: ({ finish = 'rust_wool' }) => ({
    pieces: [
      ...legs('walnut', [0.46, 0.1, 0.36]),
      box(finish, [0.6, 0.18, 0.5], [0, 0.1, 0], 0.03),
      box(finish, [0.61, 0.12, 0.51], [0, 0.28, 0], 0.055),
    ],
    surface: level(0.52, 0.42, 0.4),
  }),
} satisfies Assets;
