import { ahead } from '../../geometry/vector';
import type { Assets } from '../model';
import {
  bothSides,
  box,
  cylinder,
  ellipsoid,
  disc,
  lathe,
  row,
  tilted,
  trim,
  tube,
} from '../pieces';

export const DECOR = {
  door_frame: ({ finish = 'navy_paint' }) => ({
    pieces: [
      ...bothSides((side) => box('white_paint', [0.08, 2.08, 0.07], [side * 0.49, 0, 0])),
      box('white_paint', [1.06, 0.08, 0.07], [0, 2.08, 0]),
      trim(box('daylight', [0.9, 2.08, 0.004], [0, 0, -0.03], 0)),
    ],
    parts: [
      {
        class: 'apartment_door',
        pieces: [
          box(finish, [0.896, 2.07, 0.045], [0, 0.005, 0.005]),
          ...bothSides((side) =>
            [0.18, 1.15].map((y) =>
              trim(box(finish, [0.28, 0.76, 0.016], [side * 0.19, y, 0.03], 0.008)),
            ),
          ),
          trim(disc('brass', 0.028, 0.012, [0.38, 1.03, 0.033])),
          tube('brass', 0.009, [0.38, 1.03, 0.03], [0.375, 1.03, 0.07], [0.27, 1.03, 0.07]),
        ],
        joint: { kind: 'hinge', axis: 'y', pivot: [-0.45, 0, 0.03], degrees: -80 },
      },
    ],
  }),

  rug: ({ finish = 'linen', width = 2.4, depth = 1.7 }) => ({
    pieces: [
      box(finish, [width, 0.006, depth], [0, 0, 0], 0),
      ...bothSides((side) =>
        [0.1, 0.17].map((inset) =>
          trim(box('grey_wool', [0.03, 0.001, depth], [side * (width / 2 - inset), 0.006, 0], 0)),
        ),
      ),
    ],
  }),

  picture: ({ finish = 'ochre_paint', width = 0.8 }) => {
    const height = width * 0.7;
    const y = 1.6 - height / 2;
    return {
      pieces: [
        box('walnut', [width, height, 0.03], [0, y, 0]),
        trim(box('paper', [width - 0.05, height - 0.05, 0.002], [0, y + 0.025, 0.016], 0)),
        trim(disc(finish, height * 0.19, 0.002, [width * 0.16, y + height * 0.58, 0.018])),
        trim(
          box('sage_paint', [width * 0.74, height * 0.28, 0.002], [0, y + height * 0.18, 0.02], 0),
        ),
        trim(
          box(
            'navy_paint',
            [width * 0.46, height * 0.14, 0.002],
            [-width * 0.14, y + height * 0.18, 0.022],
            0,
          ),
        ),
      ],
    };
  },

  mirror: ({ finish = 'brass', width = 0.64 }) => ({
    pieces: [
      disc(finish, width / 2, 0.024, [0, 1.6, 0]),
      trim(disc('mirror_glass', width / 2 - 0.018, 0.004, [0, 1.6, 0.012])),
    ],
  }),

  plant: ({ finish = 'terracotta' }) => ({
    pieces: [
      lathe(finish, [0, 0, 0.12, 0, 0.17, 0.3, 0.18, 0.34, 0.155, 0.34, 0.15, 0.3]),
      trim(cylinder('walnut', 0.152, 0.01, [0, 0.29, 0])),
      ...row(16, (along, index) => {
        const yaw = index * 137;
        const [x, z] = ahead([0, 0], yaw, 0.12 - along * 0.05);
        const leaf = ellipsoid('leaf', [0.13, 0.006, 0.06], [x, 0.85 + along * 0.7, z]);
        return trim(tilted(leaf, [0, yaw - 90, 35]));
      }),
      cylinder('walnut', 0.012, 0.85, [0, 0.3, 0], 0.006),
    ],
  }),

  coat_rack: ({ finish = 'walnut' }) => ({
    pieces: [
      cylinder(finish, 0.17, 0.035, [0, 0, 0], 0.14),
      cylinder(finish, 0.02, 1.72, [0, 0.03, 0]),
      ...bothSides((x) =>
        bothSides((z) =>
          tube(finish, 0.009, [0, 1.55, 0], [x * 0.08, 1.6, z * 0.08], [x * 0.11, 1.7, z * 0.11]),
        ),
      ),
      trim(
        lathe('rust_wool', [0, 0.75, 0.11, 0.75, 0.1, 1.35, 0.06, 1.55, 0, 1.62], [0.05, 0, 0.07]),
      ),
    ],
  }),
} satisfies Assets;
