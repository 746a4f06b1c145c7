import { carcass, door, drawer, shelf, type Bay } from '../joinery';
import { level, type AssetOptions, type Assets, type Model } from '../model';
import {
  bothSides,
  box,
  cylinder,
  disc,
  glowing,
  lathe,
  legs,
  pilot,
  row,
  trim,
  tube,
} from '../pieces';

function counterUnit({ finish = 'sage_paint', width = 1.2 }: AssetOptions): Model {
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
    ],
    surface: level(width - 0.02, 0.56, 0.9, 0.025),
    parts: [door('cabinet_door', cupboard, { hinge: -1, inset: finish, encloses }), drawer(top)],
  };
}

export const KITCHEN = {
  counter: {
    plain: (options) => {
      const { width = 1.2 } = options;
      const unit = counterUnit(options);
      const tiles = trim(box('white_tile', [width, 0.5, 0.008], [0, 0.9, -0.276], 0));
      return { ...unit, pieces: [...unit.pieces, tiles] };
    },
    untiled: counterUnit,
    /** Where two runs meet, a door would have no room to open. */
    corner: ({ finish = 'sage_paint' }) => ({
      pieces: [box(finish, [0.6, 0.87, 0.6]), box('marble', [0.6, 0.03, 0.6], [0, 0.87, 0])],
      surface: level(0.58, 0.58, 0.9),
    }),
  },

  refrigerator: {
    tall: ({ finish = 'steel' }) => {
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
    retro: ({ finish = 'mint_paint' }) => {
      const bay: Bay = { finish, size: [0.62, 1.15, 0.6], base: [0, 0.3, 0] };
      const encloses = [0.25, 0.64].map((above) =>
        shelf('refrigerator_shelf', bay, above, 'white_paint'),
      );
      return {
        pieces: [
          ...legs('chrome', [0.5, 0.08, 0.46]),
          box(finish, [0.62, 0.22, 0.62], [0, 0.08, 0.01], 0.02),
          ...row(4, (along) =>
            trim(box('chrome', [0.4, 0.012, 0.006], [0, 0.18 + along * 0.14, 0.321])),
          ),
          ...carcass(bay),
          box(finish, [0.62, 0.12, 0.62], [0, 1.41, 0.01], 0.055),
        ],
        parts: [door('refrigerator_door', bay, { hinge: -1, encloses })],
      };
    },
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

  range_hood: {
    chimney: ({ finish = 'steel', ceiling }) => ({
      pieces: [
        box(finish, [0.6, 0.06, 0.5], [0, 1.6, 0]),
        box(finish, [0.46, 0.07, 0.38], [0, 1.66, -0.06], 0.02),
        box(finish, [0.26, ceiling - 1.73, 0.24], [0, 1.73, -0.13]),
        trim(glowing(box('iron', [0.5, 0.004, 0.38], [0, 1.596, 0]), 'lamplight')),
        pilot([0.22, 1.63, 0.252]),
      ],
    }),
    cone: ({ finish = 'brass', ceiling }) => ({
      pieces: [
        lathe(finish, [0, 1.62, 0.27, 1.62, 0.27, 1.68, 0.1, 1.95]),
        cylinder(finish, 0.1, ceiling - 1.95, [0, 1.95, 0]),
        trim(glowing(cylinder('iron', 0.23, 0.004, [0, 1.616, 0]), 'lamplight')),
        pilot([0, 1.65, 0.271]),
      ],
    }),
  },

  dishwasher: ({ finish = 'steel' }) => {
    const bay: Bay = { finish, size: [0.6, 0.62, 0.56], base: [0, 0.14, 0] };
    return {
      pieces: [
        box('iron', [0.6, 0.14, 0.5], [0, 0, -0.03]),
        ...carcass(bay),
        box('black_plastic', [0.6, 0.11, 0.58], [0, 0.76, 0.01]),
        ...[-0.2, -0.14, -0.08].map((x) => trim(disc('steel', 0.014, 0.008, [x, 0.815, 0.302]))),
        trim(glowing(box('grey_plastic', [0.12, 0.035, 0.004], [0.16, 0.8, 0.301]), 'pilot_light')),
        box('marble', [0.6, 0.03, 0.6], [0, 0.87, 0.02]),
      ],
      parts: [
        door('dishwasher_door', bay, {
          hinge: 'bottom',
          encloses: [shelf('dishwasher_rack', bay, 0.2, 'grey_plastic')],
        }),
      ],
    };
  },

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
