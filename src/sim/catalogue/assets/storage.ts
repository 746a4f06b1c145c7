import { carcass, door, drawer, shelf, type Bay } from '../joinery';
import type { MaterialName } from '../materials';
import { level, type Assets } from '../model';
import {
  bothSides,
  box,
  cylinder,
  ellipsoid,
  legs,
  row,
  tilted,
  trim,
  type Piece,
} from '../pieces';

const SPINES = ['navy_paint', 'red_paint', 'paper', 'sage_paint', 'ochre_paint'] as const;

/** The two halves of a piece of furniture, side by side. */
function halves(finish: MaterialName, width: number, rest: [number, number], y: number): Bay[] {
  return [-1, 1].map((side) => ({
    finish,
    size: [width / 2, ...rest],
    base: [(side * width) / 4, y, 0],
  }));
}

function books(count: number, x: number, y: number): Piece[] {
  return row(count, (along, index) => {
    const size = [0.034, 0.19 + ((index * 7) % 4) * 0.02, 0.17] as const;
    const spine = SPINES[(index * 3 + count) % SPINES.length] ?? 'paper';
    return trim(box(spine, size, [x + along * count * 0.037, y, 0.01], 0));
  });
}

export const STORAGE = {
  dresser: {
    low: ({ finish = 'walnut', width = 1.2 }) => {
      const bays = halves(finish, width, [0.22, 0.44], 0.58);
      return {
        pieces: [
          ...legs(finish, [width - 0.1, 0.14, 0.34]),
          box(finish, [width, 0.44, 0.44], [0, 0.14, 0]),
          ...[0.145, 0.362].flatMap((y) => [
            trim(box(finish, [width - 0.006, 0.21, 0.02], [0, y, 0.23])),
            ...bothSides((side) =>
              trim(ellipsoid('chrome', [0.014, 0.014, 0.014], [side * 0.3, y + 0.1, 0.25])),
            ),
          ]),
          ...bays.flatMap(carcass),
          box(finish, [width + 0.03, 0.02, 0.48], [0, 0.8, 0.01], 0.008),
        ],
        surface: level(width, 0.44, 0.82, 0.01),
        parts: bays.map(drawer),
      };
    },
    tall: ({ finish = 'oak', width = 0.85 }) => {
      const bay: Bay = { finish, size: [width, 0.2, 0.46], base: [0, 0.74, 0] };
      return {
        pieces: [
          box(finish, [width, 0.74, 0.46]),
          ...[0.08, 0.3, 0.52].flatMap((y) => [
            trim(box(finish, [width - 0.006, 0.212, 0.02], [0, y, 0.24])),
            trim(box('brass', [0.14, 0.016, 0.02], [0, y + 0.1, 0.255])),
          ]),
          ...carcass(bay),
          box(finish, [width + 0.04, 0.03, 0.5], [0, 0.94, 0.01], 0.012),
        ],
        surface: level(width, 0.46, 0.97, 0.01),
        parts: [drawer(bay)],
      };
    },
  },

  nightstand: {
    legged: ({ finish = 'walnut' }) => {
      const bay: Bay = { finish, size: [0.48, 0.2, 0.4], base: [0, 0.34, 0] };
      return {
        pieces: [...legs(finish, [0.38, 0.34, 0.3]), ...carcass(bay)],
        surface: level(0.47, 0.39, 0.54),
        parts: [drawer(bay)],
      };
    },
    block: ({ finish = 'white_paint' }) => {
      const bay: Bay = { finish, size: [0.46, 0.18, 0.38], base: [0, 0.34, 0] };
      return {
        pieces: [
          ...carcass({ ...bay, size: [0.46, 0.34, 0.38], base: [0, 0, 0] }),
          ...books(6, -0.08, 0.02),
          ...carcass(bay),
          box('oak', [0.49, 0.02, 0.42], [0, 0.52, 0.01], 0.008),
        ],
        surface: level(0.47, 0.4, 0.54, 0.01),
        parts: [drawer(bay)],
      };
    },
  },

  wardrobe: {
    double: ({ finish = 'white_paint', width = 1.2 }) => {
      const bays = halves(finish, width, [1.95, 0.56], 0.07);
      return {
        pieces: [
          box(finish, [width - 0.04, 0.07, 0.5]),
          ...bays.flatMap(carcass),
          box(finish, [width + 0.04, 0.04, 0.62], [0, 2.02, 0.02], 0.012),
        ],
        parts: bays.map((bay, index) =>
          door('wardrobe_door', bay, {
            hinge: index === 0 ? -1 : 1,
            inset: 'linen',
            encloses: [shelf('wardrobe_shelf', bay, 0.9, 'birch')],
          }),
        ),
      };
    },
    single: ({ finish = 'oak', width = 0.7 }) => {
      const bay: Bay = { finish, size: [width, 1.75, 0.54], base: [0, 0.16, 0] };
      return {
        pieces: [...legs(finish, [width - 0.1, 0.16, 0.42], 0.028), ...carcass(bay)],
        parts: [
          door('wardrobe_door', bay, {
            hinge: 1,
            inset: 'mirror_glass',
            encloses: [shelf('wardrobe_shelf', bay, 0.75, 'birch')],
          }),
        ],
      };
    },
  },

  bar_cabinet: {
    legged: ({ finish = 'navy_paint' }) => {
      const bay: Bay = { finish, size: [0.7, 0.62, 0.4], base: [0, 0.36, 0] };
      const encloses = [shelf('cabinet_shelf', bay, 0.1, 'walnut')];
      return {
        pieces: [
          ...legs('brass', [0.62, 0.36, 0.32], 0.016),
          ...carcass(bay),
          box('marble', [0.74, 0.025, 0.45], [0, 0.98, 0.01], 0.008),
        ],
        surface: level(0.7, 0.42, 1.005, 0.01),
        parts: [door('bar_cabinet_door', bay, { hinge: -1, inset: 'birch', encloses })],
      };
    },
    racked: ({ finish = 'walnut' }) => {
      const bay: Bay = { finish, size: [0.62, 0.56, 0.42], base: [0, 0.42, 0] };
      return {
        pieces: [
          ...carcass({ finish, size: [0.62, 0.42, 0.42], base: [0, 0, 0] }),
          ...[0.07, 0.2, 0.33].flatMap((y) =>
            row(4, (along) =>
              trim(
                tilted(
                  cylinder('green_glaze', 0.04, 0.3, [along * 0.56, y - 0.15, 0.02], 0.014),
                  [90, 0, 0],
                ),
              ),
            ),
          ),
          ...carcass(bay),
        ],
        surface: level(0.6, 0.41, 0.98),
        parts: [
          door('bar_cabinet_door', bay, {
            hinge: 1,
            inset: 'brass',
            encloses: [shelf('cabinet_shelf', bay, 0.06)],
          }),
        ],
      };
    },
  },

  tv_stand: {
    legged: ({ finish = 'oak', width = 1.7 }) => {
      const bays = halves(finish, width, [0.3, 0.4], 0.16);
      return {
        pieces: [
          ...legs('iron', [width - 0.16, 0.16, 0.3], 0.016),
          ...bays.flatMap(carcass),
          ...books(8, width / 4, 0.18),
        ],
        surface: level(width - 0.02, 0.39, 0.46),
        parts: bays.slice(0, 1).map(drawer),
      };
    },
    plinth: ({ finish = 'white_paint', width = 1.6 }) => {
      const bays = halves(finish, width, [0.22, 0.4], 0.26);
      return {
        pieces: [
          ...halves('oak', width, [0.26, 0.4], 0).flatMap(carcass),
          box('black_plastic', [0.4, 0.07, 0.28], [width / 4, 0.02, 0]),
          ...bays.flatMap(carcass),
        ],
        surface: level(width - 0.02, 0.39, 0.48),
        parts: bays.map(drawer),
      };
    },
  },

  bookshelf: {
    tall: ({ finish = 'oak', width = 0.9 }) => {
      const bay: Bay = { finish, size: [width, 1.9, 0.32], base: [0, 0, 0] };
      return {
        pieces: [
          ...carcass(bay),
          ...[0.38, 1.54].map((y) => box(finish, [width - 0.04, 0.014, 0.28], [0, y, 0])),
          ...books(19, 0, 0.02),
          ...books(13, -0.14, 0.394),
          ...books(16, 0.08, 1.554),
        ],
        parts: [shelf('shelf', bay, 0.73), shelf('shelf', bay, 1.12)],
      };
    },
    open: ({ finish = 'walnut', width = 1.1 }) => {
      const bay: Bay = { finish, size: [width, 1.7, 0.36], base: [0, 0, 0] };
      return {
        pieces: [
          ...legs('iron', [width, 1.75, 0.3], 0.014),
          ...[0.1, 0.45, 1.6].map((y) => box(finish, [width - 0.04, 0.02, 0.32], [0, y, 0])),
          ...books(20, -0.1, 0.12),
          ...books(11, 0.25, 0.47),
          ...books(9, -0.3, 1.62),
        ],
        parts: [shelf('shelf', bay, 0.8), shelf('shelf', bay, 1.18)],
      };
    },
  },

  wall_cabinet: ({ finish = 'white_paint', width = 0.6 }) => {
    const bay: Bay = { finish, size: [width, 0.62, 0.32], base: [0, 1.42, 0] };
    const encloses = [shelf('cabinet_shelf', bay, 0, 'birch')];
    return {
      pieces: carcass(bay),
      parts: [door('cabinet_door', bay, { hinge: 1, inset: 'birch', encloses })],
    };
  },

  sideboard: ({ finish = 'oak', width = 1.4 }) => {
    const bays = halves(finish, width, [0.58, 0.42], 0.22);
    return {
      pieces: [...legs(finish, [width - 0.14, 0.22, 0.32], 0.026), ...bays.flatMap(carcass)],
      surface: level(width - 0.02, 0.41, 0.8),
      parts: bays.map((bay, index) =>
        door('sideboard_door', bay, {
          hinge: index === 0 ? -1 : 1,
          inset: 'linen',
          encloses: [shelf('sideboard_shelf', bay, 0.16)],
        }),
      ),
    };
  },

  laundry_basket: ({ finish = 'birch' }) => ({
    pieces: [
      ...[0, 1, 2, 3, 4].flatMap((layer) =>
        bothSides((side) => [
          box(finish, [0.016, 0.05, 0.42], [side * 0.27, layer * 0.065, 0], 0.008),
          box(finish, [0.54, 0.05, 0.016], [0, layer * 0.065, side * 0.2], 0.008),
        ]),
      ),
      ...legs('oak', [0.53, 0.33, 0.39], 0.016),
      box('cotton', [0.52, 0.2, 0.38], [0, 0, 0], 0.03),
    ],
    surface: level(0.49, 0.36, 0.2),
  }),
} satisfies Assets;
