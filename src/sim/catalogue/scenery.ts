/** Stand-ins for things that have no class. Each is drawn to fill a box of any size. */
import type { Vec3 } from '../geometry/vector';
import type { MaterialName } from './materials';
import { bothSides, box, cylinder, ellipsoid, lathe, legs, trim, type Piece } from './pieces';

type StandIn = (finish: MaterialName, size: Vec3) => Piece[];

/** The profile is written as for `lathe`, in shares of the greatest radius and of the height. */
function turned(finish: MaterialName, [width, height, depth]: Vec3, profile: number[]): Piece {
  const radius = Math.min(width, depth) / 2;
  return lathe(
    finish,
    profile.map((share, index) => share * (index % 2 === 0 ? radius : height)),
  );
}

function lump(finish: MaterialName, [width, height, depth]: Vec3, [x, y, z]: Vec3): Piece {
  return ellipsoid(finish, [width / 2, height / 2, depth / 2], [x, y + height / 2, z]);
}

export const SCENERY = {
  block: (finish, size) => [box(finish, size, [0, 0, 0], 0.008)],

  ball: (finish, size) => [lump(finish, size, [0, 0, 0])],

  drum: (finish, [width, height, depth]) => [cylinder(finish, Math.min(width, depth) / 2, height)],

  flask: (finish, size) => [
    turned(finish, size, [0, 0, 1, 0, 1, 0.55, 0.45, 0.8]),
    turned('chrome', size, [0, 0.8, 0.55, 0.8, 0.55, 0.97, 0, 1]),
  ],

  figure: (finish, [width, height, depth]) => [
    box('iron', [width, height * 0.08, depth]),
    lump(finish, [width * 0.8, height * 0.74, depth * 0.7], [0, height * 0.06, 0]),
    lump(finish, [width * 0.45, height * 0.24, depth * 0.45], [0, height * 0.76, 0]),
  ],

  sack: (finish, size) => [
    turned(
      finish,
      size,
      [0, 0, 0.8, 0, 1, 0.2, 0.95, 0.45, 0.6, 0.72, 0.12, 0.86, 0.3, 1, 0, 0.95],
    ),
  ],

  cushion: (finish, [width, height, depth]) => {
    const rim = Math.min(width, depth) / 6;
    return [
      box('linen', [width - rim, height / 2, depth - rim]),
      ...bothSides((side) => [
        box(finish, [rim, height, depth], [(side * (width - rim)) / 2, 0, 0], rim / 2),
        box(finish, [width, height, rim], [0, 0, (side * (depth - rim)) / 2], rim / 2),
      ]),
    ];
  },

  /** A head on a handle. It stands if its height is its longest side, and otherwise lies along z. */
  tool: (finish, size) => {
    const [width, height, depth] = size;
    if (height > depth) {
      return [
        turned(finish, size, [0, 0, 1, 0, 0.85, 0.12, 0.2, 0.22, 0, 0.22]),
        cylinder('birch', Math.min(0.014, width / 4), height * 0.8, [0, height * 0.2, 0]),
      ];
    }
    const grip = Math.min(0.03, width / 2);
    return [
      box(finish, [grip, Math.min(grip, height), depth * 0.6], [0, 0, -depth * 0.2], grip / 2),
      lump(finish, [width, height, depth * 0.5], [0, 0, depth * 0.25]),
    ];
  },

  trolley: (finish, [width, height, depth]) => [
    ...legs('chrome', [width * 0.94, height, depth * 0.94], Math.min(width, depth) * 0.03),
    ...[0.12, 0.52, 0.92].map((share) =>
      box(finish, [width, height * 0.03, depth], [0, height * share, 0]),
    ),
  ],

  cabinet: (finish, [width, height, depth]) => [
    box(finish, [width, height, depth * 0.96], [0, 0, -depth * 0.02], 0.012),
    trim(
      box(
        'grey_plastic',
        [width * 0.76, height * 0.7, depth * 0.04],
        [0, height * 0.1, depth * 0.48],
      ),
    ),
  ],
} as const satisfies Record<string, StandIn>;

export type SceneryStyle = keyof typeof SCENERY;
