import type { Assets } from '../model';
import {
  bothSides,
  box,
  cylinder,
  disc,
  ellipsoid,
  glowing,
  pilot,
  row,
  tilted,
  trim,
  tube,
  type Piece,
} from '../pieces';

function screen(width: number, height: number, y: number): Piece[] {
  const glass = box('dark_glass', [width - 0.024, height - 0.028, 0.004], [0, y + 0.016, 0.015], 0);
  return [
    box('black_plastic', [width, height, 0.03], [0, y, 0], 0.008),
    trim(glowing(glass, 'screen_light')),
  ];
}

export const ELECTRONICS = {
  tv: {
    plain: ({ width = 1.15 }) => ({
      pieces: [
        ...bothSides((side) => box('iron', [0.025, 0.06, 0.2], [side * width * 0.36, 0, 0])),
        ...screen(width, width * 0.58, 0.06),
      ],
    }),
    hung: ({ width = 1.15 }) => ({ pieces: screen(width, width * 0.58, 1.1) }),
  },

  computer: {
    desktop: () => ({
      pieces: [
        box('steel', [0.2, 0.01, 0.16]),
        box('steel', [0.06, 0.22, 0.015], [0, 0.01, -0.025]),
        ...screen(0.58, 0.36, 0.12),
      ],
    }),
    laptop: ({ finish = 'steel' }) => ({
      pieces: [
        box(finish, [0.35, 0.014, 0.24], [0, 0, 0.125], 0.007),
        ...[0.04, 0.07, 0.1, 0.13].flatMap((z) =>
          row(11, (along) =>
            trim(box('black_plastic', [0.024, 0.002, 0.024], [along * 0.32, 0.014, z], 0)),
          ),
        ),
        trim(box('grey_plastic', [0.1, 0.001, 0.06], [0, 0.014, 0.195], 0)),
        ...screen(0.35, 0.24, 0.004),
      ],
    }),
  },

  speaker: {
    tower: ({ finish = 'walnut' }) => ({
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
    stand: ({ finish = 'black_plastic' }) => ({
      pieces: [
        cylinder('iron', 0.14, 0.02),
        cylinder('iron', 0.018, 0.66, [0, 0.02, 0]),
        box(finish, [0.2, 0.32, 0.22], [0, 0.68, 0], 0.014),
        trim(disc('ochre_paint', 0.07, 0.01, [0, 0.78, 0.111])),
        trim(ellipsoid('iron', [0.025, 0.025, 0.012], [0, 0.78, 0.116])),
        trim(disc('grey_plastic', 0.03, 0.01, [0, 0.92, 0.111])),
        pilot([0.07, 0.97, 0.112], 0.014),
      ],
    }),
  },

  printer: () => ({
    pieces: [
      box('white_paint', [0.42, 0.17, 0.3], [0, 0, 0], 0.02),
      trim(box('iron', [0.3, 0.04, 0.01], [0, 0.04, 0.148])),
      trim(box('paper', [0.21, 0.004, 0.06], [0, 0.05, 0.165], 0)),
      trim(tilted(box('paper', [0.21, 0.16, 0.004], [0, 0.15, -0.12], 0), [-15, 0, 0])),
      pilot([0.16, 0.125, 0.152]),
    ],
  }),

  alarm_clock: {
    bells: ({ finish = 'red_paint' }) => ({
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
    digital: ({ finish = 'walnut' }) => ({
      pieces: [
        box(finish, [0.15, 0.07, 0.06], [0, 0, 0], 0.012),
        trim(box('dark_glass', [0.13, 0.05, 0.002], [0, 0.01, 0.03], 0)),
        ...[-0.044, -0.018, 0.018, 0.044].flatMap((x) =>
          [
            ...[0.018, 0.034, 0.05].map((y) =>
              box('grey_plastic', [0.013, 0.003, 0.002], [x, y, 0.031], 0),
            ),
            ...bothSides((side) =>
              box('grey_plastic', [0.003, 0.031, 0.002], [x + side * 0.008, 0.02, 0.031], 0),
            ),
          ].map((segment) => trim(glowing(segment, 'ember'))),
        ),
      ],
    }),
  },

  radio: ({ finish = 'mint_paint' }) => ({
    pieces: [
      box(finish, [0.26, 0.15, 0.1], [0, 0, 0], 0.022),
      trim(disc('linen', 0.05, 0.004, [-0.06, 0.075, 0.05])),
      trim(glowing(box('paper', [0.09, 0.035, 0.004], [0.06, 0.085, 0.05]), 'lamplight')),
      ...[0.035, 0.085].map((x) => trim(disc('brass', 0.014, 0.014, [x, 0.045, 0.055]))),
      tube('chrome', 0.002, [0.1, 0.15, -0.03], [0.02, 0.34, -0.03]),
    ],
  }),

  game_console: () => ({
    pieces: [
      box('black_plastic', [0.06, 0.24, 0.2], [0, 0, 0], 0.01),
      ...bothSides((side) => box('white_paint', [0.012, 0.27, 0.23], [side * 0.036, 0, 0], 0.006)),
      trim(glowing(box('grey_plastic', [0.008, 0.2, 0.004], [0, 0.02, 0.1]), 'screen_light')),
    ],
  }),
} satisfies Assets;
