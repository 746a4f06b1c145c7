import type { Vec3 } from '../../geometry/vector';
import type { Assets, Model } from '../model';
import {
  bothSides,
  box,
  cylinder,
  disc,
  ellipsoid,
  glowing,
  lathe,
  pilot,
  row,
  tilted,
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

function screen(width: number, height: number, y: number): Piece[] {
  const glass = box('dark_glass', [width - 0.024, height - 0.028, 0.004], [0, y + 0.016, 0.015], 0);
  return [
    box('black_plastic', [width, height, 0.03], [0, y, 0], 0.008),
    trim(glowing(glass, 'screen_light')),
  ];
}

export const ELECTRICAL = {
  ceiling_lamp: ({ finish = 'brass', ceiling }) => ({
    pieces: [
      trim(cylinder(finish, 0.06, 0.025, [0, ceiling - 0.025, 0])),
      tube(finish, 0.007, [0, ceiling - 0.2, 0], [0, ceiling - 0.02, 0]),
      trim(cylinder(finish, 0.07, 0.04, [0, ceiling - 0.2, 0], 0.02)),
      glowing(ellipsoid('porcelain', [0.21, 0.11, 0.21], [0, ceiling - 0.3, 0]), 'lamplight'),
    ],
    light: warmLight([0, ceiling - 0.6, 0], 1),
  }),

  floor_lamp: ({ finish = 'iron' }) => ({
    pieces: [
      cylinder(finish, 0.15, 0.025),
      cylinder(finish, 0.012, 1.3, [0, 0.025, 0]),
      shade(0.21, 0.3, 1.3),
    ],
    light: warmLight([0, 1.45, 0], 0.55),
  }),

  table_lamp: ({ finish = 'blue_glaze' }) => ({
    pieces: [
      lathe(finish, [0, 0, 0.045, 0, 0.07, 0.07, 0.06, 0.14, 0.018, 0.21, 0.012, 0.26]),
      shade(0.11, 0.17, 0.25),
    ],
    light: warmLight([0, 0.4, 0], 0.3),
  }),

  desk_lamp: ({ finish = 'red_paint' }) => ({
    pieces: [
      cylinder(finish, 0.07, 0.02),
      tube('chrome', 0.007, [0, 0.02, 0], [0, 0.26, -0.08]),
      tube('chrome', 0.007, [0, 0.26, -0.08], [0, 0.44, 0.08]),
      cylinder(finish, 0.075, 0.1, [0, 0.34, 0.1], 0.025),
      trim(glowing(ellipsoid('porcelain', [0.05, 0.03, 0.05], [0, 0.34, 0.1]), 'lamplight')),
    ],
    light: warmLight([0, 0.28, 0.12], 0.25),
  }),

  tv: ({ width = 1.15 }) => ({
    pieces: [
      ...bothSides((side) => box('iron', [0.025, 0.06, 0.2], [side * width * 0.36, 0, 0])),
      ...screen(width, width * 0.58, 0.06),
    ],
  }),

  computer: () => ({
    pieces: [
      box('steel', [0.2, 0.01, 0.16]),
      box('steel', [0.06, 0.22, 0.015], [0, 0.01, -0.025]),
      ...screen(0.58, 0.36, 0.12),
    ],
  }),

  speaker: ({ finish = 'walnut' }) => ({
    pieces: [
      box('iron', [0.26, 0.025, 0.28]),
      box(finish, [0.22, 0.85, 0.25], [0, 0.025, 0], 0.012),
      ...[0.36, 0.56].flatMap((y) => [
        trim(disc('black_plastic', 0.08, 0.012, [0, y, 0.126])),
        trim(ellipsoid('grey_plastic', [0.028, 0.028, 0.012], [0, y, 0.132])),
      ]),
      trim(disc('black_plastic', 0.04, 0.012, [0, 0.73, 0.126])),
      pilot([0, 0.82, 0.127], 0.016),
    ],
  }),

  printer: () => ({
    pieces: [
      box('white_paint', [0.42, 0.17, 0.3], [0, 0, 0], 0.02),
      trim(box('iron', [0.3, 0.04, 0.01], [0, 0.04, 0.148])),
      trim(box('paper', [0.21, 0.004, 0.06], [0, 0.05, 0.165], 0)),
      trim(tilted(box('paper', [0.21, 0.16, 0.004], [0, 0.15, -0.12], 0), [-15, 0, 0])),
      pilot([0.16, 0.125, 0.152]),
    ],
  }),

  alarm_clock: ({ finish = 'red_paint' }) => ({
    pieces: [
      disc(finish, 0.05, 0.04, [0, 0.06, 0]),
      trim(glowing(disc('paper', 0.043, 0.004, [0, 0.06, 0.02]), 'lamplight')),
      tube('iron', 0.002, [0, 0.06, 0.024], [0, 0.095, 0.024]),
      tube('iron', 0.002, [0, 0.06, 0.024], [0.024, 0.05, 0.024]),
      ...bothSides((side) => [
        trim(ellipsoid('brass', [0.02, 0.013, 0.02], [side * 0.03, 0.114, 0])),
        trim(cylinder('brass', 0.005, 0.025, [side * 0.03, 0, 0])),
      ]),
    ],
  }),

  fan: ({ finish = 'white_paint' }) => ({
    pieces: [
      cylinder(finish, 0.17, 0.035, [0, 0, 0], 0.14),
      cylinder('chrome', 0.016, 0.95, [0, 0.03, -0.04]),
      ellipsoid(finish, [0.06, 0.06, 0.09], [0, 1.02, -0.02]),
      ...[0, 60, 120].map((turn) =>
        trim(tilted(ellipsoid('blue_glaze', [0.18, 0.035, 0.006], [0, 1.02, 0.06]), [0, 0, turn])),
      ),
      tilted(lathe('chrome', [0.195, -0.03, 0.205, 0, 0.195, 0.03], [0, 1.02, 0.06]), [90, 0, 0]),
      pilot([0, 1.02, 0.072], 0.025),
    ],
  }),

  heater: ({ finish = 'white_paint' }) => ({
    pieces: [
      ...bothSides((side) => box('iron', [0.04, 0.06, 0.22], [side * 0.22, 0, 0])),
      ...row(9, (along) => trim(box(finish, [0.04, 0.54, 0.15], [along * 0.56, 0.06, 0], 0.019))),
      glowing(box('grey_plastic', [0.52, 0.44, 0.09], [0, 0.11, 0]), 'ember'),
      trim(disc('iron', 0.018, 0.02, [0.25, 0.53, 0.08])),
    ],
  }),
} satisfies Assets;
