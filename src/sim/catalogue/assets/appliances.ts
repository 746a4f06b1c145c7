import { carcass, door, shelf, type Bay } from '../joinery';
import type { Assets } from '../model';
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
  shownWhen,
  tilted,
  trim,
  tube,
} from '../pieces';

export const APPLIANCES = {
  microwave: ({ finish = 'white_paint' }) => {
    const bay: Bay = { finish, size: [0.38, 0.28, 0.34], base: [-0.055, 0, 0] };
    const encloses = [shelf('microwave_tray', bay, 0, 'porcelain')];
    return {
      pieces: [
        ...carcass(bay),
        box(finish, [0.11, 0.28, 0.36], [0.19, 0, 0.01]),
        trim(glowing(box('dark_glass', [0.08, 0.035, 0.004], [0.19, 0.21, 0.191]), 'pilot_light')),
        ...[0.07, 0.15].map((y) => trim(disc('steel', 0.024, 0.02, [0.19, y, 0.195]))),
      ],
      parts: [door('microwave_door', bay, { hinge: -1, inset: 'dark_glass', encloses })],
    };
  },

  coffee_maker: {
    filter: ({ finish = 'black_plastic' }) => ({
      pieces: [
        box(finish, [0.19, 0.035, 0.25], [0, 0, 0], 0.012),
        box(finish, [0.19, 0.3, 0.09], [0, 0.02, -0.08], 0.015),
        box('steel', [0.195, 0.09, 0.25], [0, 0.24, 0], 0.02),
        lathe(
          'clear_glass',
          [0, 0, 0.06, 0, 0.072, 0.06, 0.05, 0.14, 0.055, 0.16],
          [0, 0.036, 0.045],
        ),
        trim(cylinder('walnut', 0.058, 0.05, [0, 0.04, 0.045], 0.066)),
        tube(finish, 0.007, [0.05, 0.18, 0.05], [0.11, 0.16, 0.06], [0.075, 0.08, 0.05]),
        shownWhen('is_on', cylinder('walnut', 0.004, 0.15, [0, 0.09, 0.045])),
        pilot([0, 0.285, 0.127]),
      ],
    }),
    espresso: ({ finish = 'steel' }) => ({
      pieces: [
        box('iron', [0.24, 0.04, 0.27]),
        box(finish, [0.24, 0.28, 0.15], [0, 0.04, -0.06], 0.015),
        box(finish, [0.24, 0.1, 0.26], [0, 0.22, 0], 0.015),
        cylinder('chrome', 0.035, 0.05, [0, 0.17, 0.07]),
        tube('black_plastic', 0.011, [0, 0.185, 0.1], [0.03, 0.18, 0.2]),
        tube('chrome', 0.004, [0.1, 0.22, 0.08], [0.12, 0.1, 0.11]),
        trim(cylinder('porcelain', 0.022, 0.05, [0, 0.04, 0.07], 0.03)),
        shownWhen('is_on', cylinder('walnut', 0.004, 0.09, [0, 0.08, 0.07])),
        trim(disc('paper', 0.025, 0.006, [-0.05, 0.27, 0.131])),
        pilot([0.06, 0.27, 0.132]),
      ],
    }),
  },

  kettle: {
    jug: ({ finish = 'red_glaze' }) => ({
      pieces: [
        glowing(cylinder('black_plastic', 0.085, 0.02), 'screen_light'),
        lathe(finish, [0, 0.02, 0.082, 0.02, 0.08, 0.1, 0.06, 0.19, 0.03, 0.205, 0, 0.21]),
        trim(cylinder('black_plastic', 0.012, 0.02, [0, 0.208, 0])),
        tube(
          'black_plastic',
          0.01,
          [0.055, 0.18, 0],
          [0.115, 0.17, 0],
          [0.12, 0.09, 0],
          [0.08, 0.05, 0],
        ),
        tube(finish, 0.013, [-0.07, 0.1, 0], [-0.095, 0.14, 0], [-0.115, 0.18, 0]),
      ],
    }),
    dome: ({ finish = 'steel' }) => ({
      pieces: [
        glowing(cylinder('black_plastic', 0.1, 0.02), 'screen_light'),
        lathe(finish, [0, 0.02, 0.1, 0.02, 0.097, 0.08, 0.065, 0.14, 0.02, 0.16, 0, 0.18]),
        tube(
          'black_plastic',
          0.009,
          [0.07, 0.13, 0],
          [0.05, 0.23, 0],
          [-0.04, 0.23, 0],
          [-0.06, 0.14, 0],
        ),
        tube(finish, 0.012, [-0.09, 0.07, 0], [-0.12, 0.1, 0], [-0.14, 0.15, 0]),
      ],
    }),
  },

  toaster: ({ finish = 'steel' }) => ({
    pieces: [
      box('black_plastic', [0.25, 0.02, 0.15]),
      box(finish, [0.26, 0.16, 0.16], [0, 0.012, 0], 0.035),
      ...row(2, (along) =>
        trim(glowing(box('iron', [0.17, 0.004, 0.026], [0, 0.17, along * 0.11]), 'ember')),
      ),
      trim(box('black_plastic', [0.025, 0.014, 0.04], [0.14, 0.11, 0])),
      trim(disc('black_plastic', 0.016, 0.012, [0.06, 0.06, 0.084])),
    ],
  }),

  blender: ({ finish = 'white_paint' }) => ({
    pieces: [
      cylinder(finish, 0.085, 0.13, [0, 0, 0], 0.06),
      lathe('clear_glass', [0.048, 0.13, 0.07, 0.35]),
      cylinder('black_plastic', 0.072, 0.025, [0, 0.35, 0], 0.06),
      tube('grey_plastic', 0.008, [0.068, 0.32, 0], [0.11, 0.3, 0], [0.058, 0.19, 0]),
      shownWhen('is_on', cylinder('red_glaze', 0.044, 0.15, [0, 0.135, 0], 0.06)),
      pilot([0, 0.06, 0.075], 0.018),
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

  air_conditioner: () => ({
    pieces: [
      box('white_paint', [0.85, 0.28, 0.2], [0, 1.95, 0], 0.04),
      ...[1.98, 2.005, 2.03].map((y) =>
        trim(glowing(box('grey_plastic', [0.72, 0.01, 0.01], [0, y, 0.097], 0), 'screen_light')),
      ),
      pilot([0.34, 2.14, 0.101]),
    ],
  }),
} satisfies Assets;
