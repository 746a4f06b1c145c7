import type { Point, Vec3 } from '../../geometry/vector';
import { carcass, shelf, type Bay } from '../joinery';
import type { MaterialName } from '../materials';
import type { AssetOptions, Assets, Model, Part } from '../model';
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
  trim,
  tube,
  type Piece,
} from '../pieces';

/** Four walls around a hollow, by their outer size, the height of their base and their thickness. */
function rim(finish: MaterialName, size: Vec3, y: number, [end, side]: [number, number]): Piece[] {
  const [width, height, depth] = size;
  return bothSides((sign) => [
    box(finish, [end, height, depth], [(sign * (width - end)) / 2, y, 0], 0.012),
    box(finish, [width - 0.002, height - 0.001, side], [0, y, (sign * (depth - side)) / 2], 0.012),
  ]);
}

/** A shower's water, by where it lands and how far it falls. */
function spray([x, y, z]: Vec3, height: number): Piece[] {
  return [-0.06, 0, 0.06].flatMap((offset) =>
    row(3, (along) =>
      shownWhen('is_on', cylinder('water', 0.004, height, [x + along * 0.18, y, z + offset])),
    ),
  );
}

function sinkUnit({ finish = 'sage_paint', width = 0.8, depth = 0.6 }: AssetOptions): Model {
  const back = 0.05 - depth / 2;
  return {
    pieces: [
      box('iron', [width, 0.1, depth - 0.12], [0, 0, -0.06]),
      box(finish, [width, 0.62, depth - 0.02], [0, 0.1, -0.01]),
      ...bothSides((side) => [
        trim(
          box(
            finish,
            [width / 2 - 0.1, 0.48, 0.008],
            [(side * width) / 4, 0.17, depth / 2 - 0.018],
          ),
        ),
        tube('chrome', 0.007, [side * 0.025, 0.48, depth / 2], [side * 0.025, 0.64, depth / 2]),
      ]),
      ...rim('porcelain', [width, 0.18, depth], 0.72, [0.09, 0.09]),
      box('porcelain', [width - 0.1, 0.03, depth - 0.1], [0, 0.72, 0]),
      trim(cylinder('chrome', 0.028, 0.003, [0, 0.75, back + 0.19])),
    ],
    parts: [
      {
        class: 'faucet',
        pieces: [
          cylinder('chrome', 0.024, 0.1, [0, 0.9, back]),
          tube(
            'chrome',
            0.013,
            [0, 0.98, back],
            [0, 1.16, back + 0.01],
            [0, 1.21, back + 0.1],
            [0, 1.17, back + 0.18],
            [0, 1.12, back + 0.19],
          ),
          cylinder('chrome', 0.016, 0.035, [0, 1.1, back + 0.19]),
          tube('chrome', 0.007, [0.02, 0.96, back], [0.09, 0.99, back]),
          shownWhen('is_on', cylinder('water', 0.011, 0.35, [0, 0.75, back + 0.19])),
          shownWhen('is_on', cylinder('water', 0.1, 0.006, [0, 0.751, back + 0.19])),
        ],
      },
    ],
  };
}

function toilet(): Model {
  return {
    pieces: [
      box('porcelain', [0.22, 0.3, 0.42], [0, 0, -0.08], 0.05),
      lathe(
        'porcelain',
        [0.1, 0.12, 0.17, 0.25, 0.205, 0.38, 0.2, 0.41, 0.15, 0.41, 0.11, 0.3, 0, 0.27],
        [0, 0, 0.1],
      ),
      trim(cylinder('water', 0.115, 0.004, [0, 0.315, 0.1])),
      box('porcelain', [0.4, 0.46, 0.18], [0, 0.3, -0.23], 0.03),
      trim(box('porcelain', [0.42, 0.03, 0.2], [0, 0.755, -0.22], 0.012)),
      trim(cylinder('chrome', 0.025, 0.008, [0, 0.785, -0.22])),
    ],
    parts: [
      {
        class: 'toilet_cover',
        pieces: [ellipsoid('white_paint', [0.205, 0.018, 0.21], [0, 0.43, 0.1])],
        joint: { kind: 'hinge', axis: 'x', pivot: [0, 0.43, -0.11], degrees: -90 },
      },
    ],
  };
}

/** Adds a board for small things, by its size and the middle of its underside. */
function withLedge(model: Model, [width, depth]: Point, [x, y, z]: Vec3): Model {
  const ledge: Part = {
    class: 'shelf',
    pieces: [box('oak', [width, 0.012, depth], [x, y, z])],
    surface: { centre: [x, y + 0.012, z], size: [width - 0.01, depth - 0.01] },
  };
  return { ...model, parts: [...(model.parts ?? []), ledge] };
}

export const PLUMBING = {
  sink: {
    plain: sinkUnit,
    ledged: (options) => {
      const { width = 0.8, depth = 0.6 } = options;
      return withLedge(sinkUnit(options), [0.2, depth], [width / 2 - 0.1, 0.9, 0]);
    },
  },

  toilet: {
    plain: toilet,
    ledged: () => withLedge(toilet(), [0.42, 0.2], [0, 0.793, -0.22]),
  },

  /** Its shower is on the wall at its -x end. */
  bathtub: ({ width = 1.7 }) => {
    const end = 0.03 - width / 2;
    return {
      pieces: [
        ...rim('porcelain', [width, 0.56, 0.76], 0, [0.11, 0.07]),
        box('porcelain', [width - 0.1, 0.14, 0.66]),
        trim(cylinder('chrome', 0.03, 0.003, [end + 0.3, 0.14, 0])),
      ],
      parts: [
        {
          class: 'shower',
          pieces: [
            box('chrome', [0.05, 0.06, 0.26], [end, 0.95, 0], 0.024),
            tube(
              'chrome',
              0.011,
              [end, 1, 0],
              [end, 1.6, 0],
              [end + 0.01, 2, 0],
              [end + 0.12, 2.08, 0],
              [end + 0.34, 2.05, 0],
            ),
            cylinder('chrome', 0.11, 0.03, [end + 0.34, 2.01, 0], 0.03),
            ...spray([end + 0.34, 0.14, 0], 1.87),
          ],
        },
      ],
    };
  },

  shower_stall: () => ({
    pieces: [
      box('porcelain', [0.9, 0.04, 0.9], [0, 0, 0], 0.015),
      box('slate_tile', [0.9, 2.1, 0.02], [0, 0.04, -0.44]),
      ...bothSides((side) => [
        box('clear_glass', [0.01, 1.9, 0.86], [side * 0.44, 0.04, 0.01]),
        cylinder('chrome', 0.01, 1.92, [side * 0.44, 0.04, 0.44]),
      ]),
      trim(cylinder('chrome', 0.04, 0.003, [0, 0.04, -0.1])),
    ],
    parts: [
      {
        class: 'shower',
        pieces: [
          disc('chrome', 0.07, 0.05, [0, 1.1, -0.4]),
          tube(
            'chrome',
            0.011,
            [0, 1.1, -0.41],
            [0, 1.7, -0.41],
            [0, 2.05, -0.4],
            [0, 2.1, -0.28],
            [0, 2.07, -0.1],
          ),
          box('chrome', [0.24, 0.016, 0.24], [0, 2.04, -0.1]),
          ...spray([0, 0.04, -0.1], 2),
        ],
      },
    ],
  }),

  washing_machine: ({ finish = 'white_paint' }) => {
    const bay: Bay = { finish, size: [0.6, 0.44, 0.56], base: [0, 0.24, 0] };
    return {
      pieces: [
        box(finish, [0.6, 0.24, 0.58], [0, 0, 0.01]),
        ...carcass(bay),
        box(finish, [0.6, 0.17, 0.58], [0, 0.68, 0.01], 0.01),
        trim(disc('steel', 0.035, 0.03, [0, 0.77, 0.31])),
        trim(glowing(box('dark_glass', [0.14, 0.05, 0.004], [0.18, 0.745, 0.301]), 'screen_light')),
        pilot([-0.2, 0.77, 0.302]),
      ],
      parts: [
        {
          class: 'washing_machine_door',
          pieces: [
            box(finish, [0.596, 0.436, 0.02], [0, 0.242, 0.29]),
            trim(disc('chrome', 0.2, 0.03, [0, 0.46, 0.31])),
            trim(ellipsoid('dark_glass', [0.16, 0.16, 0.03], [0, 0.46, 0.322])),
          ],
          joint: { kind: 'hinge', axis: 'y', pivot: [-0.3, 0, 0.3], degrees: -95 },
          encloses: [shelf('washing_machine_drum', bay, 0.02, 'steel')],
        },
      ],
    };
  },

  towel_rack: () => ({
    pieces: [
      ...bothSides((side) => cylinder('iron', 0.014, 1.1, [side * 0.25, 0.55, 0])),
      ...[0.62, 0.7, 0.78, 0.86, 1.08, 1.16, 1.24, 1.48, 1.56].map((y) =>
        tube('iron', 0.009, [-0.25, y, 0.012], [0.25, y, 0.012]),
      ),
    ],
  }),
} satisfies Assets;
