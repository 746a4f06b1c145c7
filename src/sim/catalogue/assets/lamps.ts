import { ahead, type Vec3 } from '../../geometry/vector';
import type { Assets, Model } from '../model';
import {
  bothSides,
  box,
  cylinder,
  ellipsoid,
  glowing,
  lathe,
  trim,
  tube,
  type Piece,
} from '../pieces';

function warmLight(position: Vec3, intensity: number): NonNullable<Model['light']> {
  return { position, color: '#ffd9a0', intensity };
}

function shade(radius: number, height: number, y: number): Piece {
  return glowing(cylinder('linen', radius, height, [0, y, 0], radius * 0.7), 'lamplight');
}

export const LAMPS = {
  ceiling_lamp: {
    globe: ({ finish = 'brass', ceiling }) => ({
      pieces: [
        trim(cylinder(finish, 0.06, 0.025, [0, ceiling - 0.025, 0])),
        tube(finish, 0.007, [0, ceiling - 0.2, 0], [0, ceiling - 0.02, 0]),
        trim(cylinder(finish, 0.07, 0.04, [0, ceiling - 0.2, 0], 0.02)),
        glowing(ellipsoid('porcelain', [0.21, 0.11, 0.21], [0, ceiling - 0.3, 0]), 'lamplight'),
      ],
      light: warmLight([0, ceiling - 0.6, 0], 1),
    }),
    drum: ({ finish = 'linen', ceiling }) => ({
      pieces: [
        trim(cylinder('white_paint', 0.06, 0.1, [0, ceiling - 0.1, 0], 0.07)),
        glowing(cylinder(finish, 0.26, 0.16, [0, ceiling - 0.26, 0]), 'lamplight'),
      ],
      light: warmLight([0, ceiling - 0.55, 0], 1),
    }),
    dome: ({ finish = 'sage_paint', ceiling }) => ({
      pieces: [
        trim(cylinder(finish, 0.05, 0.02, [0, ceiling - 0.02, 0])),
        tube('iron', 0.005, [0, ceiling - 0.32, 0], [0, ceiling - 0.02, 0]),
        lathe(
          finish,
          [0, 0.02, 0.22, 0, 0.2, 0.09, 0.12, 0.17, 0.03, 0.2, 0, 0.26],
          [0, ceiling - 0.56, 0],
        ),
        trim(
          glowing(ellipsoid('porcelain', [0.13, 0.05, 0.13], [0, ceiling - 0.55, 0]), 'lamplight'),
        ),
      ],
      light: warmLight([0, ceiling - 0.8, 0], 1),
    }),
    branched: ({ finish = 'brass', ceiling }) => ({
      pieces: [
        cylinder(finish, 0.014, 0.45, [0, ceiling - 0.45, 0]),
        ...bothSides((x) =>
          bothSides((z) => [
            tube(
              finish,
              0.007,
              [0, ceiling - 0.42, 0],
              [x * 0.12, ceiling - 0.48, z * 0.12],
              [x * 0.2, ceiling - 0.4, z * 0.2],
            ),
            glowing(
              ellipsoid('porcelain', [0.06, 0.06, 0.06], [x * 0.2, ceiling - 0.35, z * 0.2]),
              'lamplight',
            ),
          ]),
        ),
      ],
      light: warmLight([0, ceiling - 0.7, 0], 1),
    }),
  },

  floor_lamp: {
    pole: ({ finish = 'iron' }) => ({
      pieces: [
        cylinder(finish, 0.15, 0.025),
        cylinder(finish, 0.012, 1.3, [0, 0.025, 0]),
        shade(0.21, 0.3, 1.3),
      ],
      light: warmLight([0, 1.45, 0], 0.55),
    }),
    tripod: ({ finish = 'oak' }) => ({
      pieces: [
        ...[0, 120, 240].map((yaw) => {
          const [x, z] = ahead([0, 0], yaw, 0.22);
          return tube(finish, 0.014, [x, 0.012, z], [0, 1.2, 0]);
        }),
        glowing(cylinder('linen', 0.23, 0.28, [0, 1.18, 0]), 'lamplight'),
      ],
      light: warmLight([0, 1.35, 0], 0.55),
    }),
    reading: ({ finish = 'brass' }) => ({
      pieces: [
        cylinder('marble', 0.14, 0.04),
        cylinder(finish, 0.011, 1.3, [0, 0.04, 0]),
        tube(finish, 0.011, [0, 1.33, 0], [0, 1.58, 0.05], [0, 1.62, 0.18], [0, 1.54, 0.26]),
        glowing(
          lathe('porcelain', [0, 0, 0.12, 0, 0.09, 0.1, 0, 0.15], [0, 1.4, 0.26]),
          'lamplight',
        ),
      ],
      light: warmLight([0, 1.25, 0.26], 0.5),
    }),
  },

  table_lamp: {
    urn: ({ finish = 'blue_glaze' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.045, 0, 0.07, 0.07, 0.06, 0.14, 0.018, 0.21, 0.012, 0.26]),
        shade(0.11, 0.17, 0.25),
      ],
      light: warmLight([0, 0.4, 0], 0.3),
    }),
    mushroom: ({ finish = 'ochre_paint' }) => ({
      pieces: [
        lathe(finish, [0, 0, 0.07, 0, 0.025, 0.05, 0.018, 0.22]),
        glowing(
          lathe('porcelain', [0, 0.2, 0.115, 0.2, 0.1, 0.27, 0.05, 0.315, 0, 0.325]),
          'lamplight',
        ),
      ],
      light: warmLight([0, 0.4, 0], 0.3),
    }),
    stem: ({ finish = 'brass' }) => ({
      pieces: [
        box(finish, [0.12, 0.02, 0.12]),
        cylinder(finish, 0.008, 0.26, [0, 0.02, 0]),
        glowing(box('linen', [0.19, 0.17, 0.19], [0, 0.27, 0], 0.012), 'lamplight'),
      ],
      light: warmLight([0, 0.42, 0], 0.3),
    }),
  },

  desk_lamp: {
    jointed: ({ finish = 'red_paint' }) => ({
      pieces: [
        cylinder(finish, 0.07, 0.02),
        tube('chrome', 0.007, [0, 0.02, 0], [0, 0.26, -0.08]),
        tube('chrome', 0.007, [0, 0.26, -0.08], [0, 0.44, 0.08]),
        cylinder(finish, 0.075, 0.1, [0, 0.34, 0.1], 0.025),
        trim(glowing(ellipsoid('porcelain', [0.05, 0.03, 0.05], [0, 0.34, 0.1]), 'lamplight')),
      ],
      light: warmLight([0, 0.28, 0.12], 0.25),
    }),
    banker: ({ finish = 'green_glaze' }) => ({
      pieces: [
        lathe('brass', [0, 0, 0.07, 0, 0.06, 0.02, 0.012, 0.04, 0.01, 0.28]),
        box(finish, [0.24, 0.07, 0.12], [0, 0.27, 0.02], 0.034),
        trim(glowing(box('porcelain', [0.19, 0.02, 0.08], [0, 0.26, 0.025], 0.01), 'lamplight')),
      ],
      light: warmLight([0, 0.18, 0.08], 0.25),
    }),
  },
} satisfies Assets;
