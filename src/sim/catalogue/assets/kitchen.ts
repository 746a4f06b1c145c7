import { carcass, door, drawer, shelf, type Bay } from '../joinery';
import { level, type Assets } from '../model';
import {
  bothSides,
  box,
  cylinder,
  disc,
  glowing,
  lathe,
  pilot,
  row,
  shownWhen,
  trim,
  tube,
} from '../pieces';

export const KITCHEN = {
  counter: ({ finish = 'sage_paint', width = 1.2 }) => {
    const cupboard: Bay = { finish, size: [width / 2, 0.77, 0.56], base: [-width / 4, 0.1, 0] };
    const top: Bay = { finish, size: [width / 2, 0.2, 0.56], base: [width / 4, 0.67, 0] };
    const encloses = [shelf('cabinet_shelf', cupboard, 0.3, 'birch')];
    return {
      pieces: [
        box('iron', [width, 0.1, 0.48], [0, 0, -0.04]),
        ...carcass(cupboard),
        ...carcass(top),
        box(finish, [width / 2 - 0.004, 0.566, 0.58], [width / 4, 0.102, 0.01]),
        trim(box(finish, [width / 2 - 0.15, 0.4, 0.008], [width / 4, 0.18, 0.3])),
        box('marble', [width, 0.03, 0.6], [0, 0.87, 0.02]),
        trim(box('white_tile', [width, 0.5, 0.008], [0, 0.9, -0.276], 0)),
      ],
      surface: level(width - 0.02, 0.56, 0.9, 0.025),
      parts: [door('cabinet_door', cupboard, { hinge: -1, inset: finish, encloses }), drawer(top)],
    };
  },

  refrigerator: ({ finish = 'steel' }) => {
    const bay: Bay = { finish: 'white_paint', size: [0.7, 1.2, 0.62], base: [0, 0.62, 0] };
    const encloses = [0.1, 0.52].map((above) => shelf('refrigerator_shelf', bay, above));
    return {
      pieces: [
        box('white_paint', [0.7, 0.62, 0.62]),
        trim(box(finish, [0.696, 0.56, 0.02], [0, 0.05, 0.32])),
        tube('chrome', 0.009, [-0.25, 0.54, 0.35], [0.25, 0.54, 0.35]),
        ...carcass(bay),
      ],
      parts: [door('refrigerator_door', { ...bay, finish }, { hinge: 1, encloses })],
    };
  },

  oven: ({ finish = 'steel' }) => {
    const bay: Bay = { finish, size: [0.6, 0.56, 0.56], base: [0, 0.18, 0] };
    const encloses = [shelf('oven_rack', bay, 0.18, 'iron')];
    const burners = bothSides((x) =>
      bothSides((z) =>
        glowing(cylinder('grey_plastic', 0.085, 0.004, [x * 0.14, 0.9, z * 0.13]), 'ember'),
      ),
    );
    return {
      pieces: [
        box(finish, [0.6, 0.18, 0.58], [0, 0, 0.01]),
        ...carcass(bay),
        box(finish, [0.6, 0.13, 0.58], [0, 0.74, 0.01]),
        trim(glowing(box('dark_glass', [0.14, 0.05, 0.004], [0, 0.78, 0.301]), 'ember')),
        ...bothSides((side) =>
          [0.14, 0.23].map((x) => trim(disc('black_plastic', 0.02, 0.03, [side * x, 0.805, 0.31]))),
        ),
      ],
      parts: [
        {
          class: 'stove',
          pieces: [box('dark_glass', [0.6, 0.03, 0.6], [0, 0.87, 0.02]), ...burners.map(trim)],
        },
        door('oven_door', bay, { hinge: 'bottom', inset: 'dark_glass', encloses }),
      ],
    };
  },

  range_hood: ({ finish = 'steel', ceiling }) => ({
    pieces: [
      box(finish, [0.6, 0.06, 0.5], [0, 1.6, 0]),
      box(finish, [0.46, 0.07, 0.38], [0, 1.66, -0.06], 0.02),
      box(finish, [0.26, ceiling - 1.73, 0.24], [0, 1.73, -0.13]),
      trim(glowing(box('iron', [0.5, 0.004, 0.38], [0, 1.596, 0]), 'lamplight')),
      pilot([0.22, 1.63, 0.252]),
    ],
  }),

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

  coffee_maker: ({ finish = 'black_plastic' }) => ({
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

  kettle: ({ finish = 'red_glaze' }) => ({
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

  trash_can: ({ finish = 'steel' }) => ({
    pieces: [
      ...bothSides((side) => [
        box(finish, [0.014, 0.48, 0.32], [side * 0.153, 0, 0]),
        box(finish, [0.3, 0.48, 0.014], [0, 0, side * 0.153]),
      ]),
      trim(box('black_plastic', [0.11, 0.015, 0.06], [0, 0.02, 0.18])),
    ],
    parts: [
      {
        class: 'trash_can_lid',
        pieces: [box('black_plastic', [0.33, 0.035, 0.33], [0, 0.48, 0], 0.015)],
        joint: { kind: 'hinge', axis: 'x', pivot: [0, 0.5, -0.16], degrees: -85 },
        encloses: [
          {
            class: 'trash_can_interior',
            pieces: [box('iron', [0.29, 0.25, 0.29])],
            surface: level(0.28, 0.28, 0.25),
          },
        ],
      },
    ],
  }),
} satisfies Assets;
