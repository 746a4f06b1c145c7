/** A small house in ProcTHOR's format, and an asset database for it. Both are invented. */
import type { Point, Vec3 } from '../../../sim/geometry/vector';
import { scratchFile, scratchFolder } from '../../testing/folder';

/** By asset id: its type, width, height and depth. */
const ASSETS = {
  bed: ['Bed', 1.4, 0.9, 2.1],
  dresser: ['Dresser', 1.3, 0.9, 0.5],
  top_L_1: ['CounterTop', 2.4, 0.94, 1.8],
  fridge: ['Fridge', 0.8, 1.8, 0.7],
  table: ['DiningTable', 1.4, 0.76, 0.8],
  chair: ['Chair', 0.46, 0.9, 0.5],
  sofa: ['Sofa', 2.1, 0.9, 0.9],
  shelves: ['ShelvingUnit', 1, 1.8, 0.36],
  tv: ['Television', 1.2, 0.7, 0.06],
  print: ['Painting', 0.8, 0.6, 0.03],
  fern: ['HousePlant', 0.5, 1.1, 0.5],
  toilet: ['Toilet', 0.5, 0.95, 0.8],
  basin: ['Sink', 0.75, 1, 0.6],
  tap: ['Faucet', 0.1, 0.2, 0.2],
  soap: ['SoapBottle', 0.08, 0.2, 0.08],
  microwave: ['Microwave', 0.55, 0.33, 0.36],
  toaster: ['Toaster', 0.3, 0.2, 0.18],
  laptop: ['Laptop', 0.38, 0.27, 0.28],
  apple: ['Apple', 0.09, 0.1, 0.09],
  knife: ['Knife', 0.03, 0.02, 0.3],
  book: ['Book', 0.18, 0.04, 0.25],
  phone: ['CellPhone', 0.07, 0.01, 0.15],
  remote: ['RemoteControl', 0.06, 0.02, 0.2],
  pillow: ['Pillow', 0.45, 0.14, 0.32],
  egg: ['Egg', 0.05, 0.07, 0.05],
  card: ['CreditCard', 0.09, 0, 0.05],
  bust: ['Statue', 0.16, 0.36, 0.15],
  bat: ['BaseballBat', 0.07, 0.9, 0.07],
  basket: ['DogBed', 0.8, 0.2, 0.6],
  crate: ['Box', 0.6, 0.6, 0.6],
  piano: ['GrandPiano', 5, 1, 5],
  drawer: ['Drawer', 0.4, 0.4, 0.4],
} as const;

const xyz = ([x, y, z]: Vec3) => ({ x, y, z });

export const DATABASE = Object.fromEntries(
  Object.entries(ASSETS).map(([assetId, [type, ...size]]) => [
    type,
    [{ assetId, boundingBox: xyz(size) }],
  ]),
);

/** `y` is the height of its underside. */
export function thing(
  assetId: keyof typeof ASSETS,
  [x, y, z]: Vec3,
  yaw = 0,
  ...children: object[]
) {
  return {
    id: assetId as string,
    assetId: assetId as string,
    position: xyz([x, y + ASSETS[assetId][2] / 2, z]),
    rotation: xyz([0, yaw, 0]),
    children,
  };
}

/** Corners are written flat, as x, z, x, z and so on. Wall `N` of a room runs from its corner `N`. */
export function room(
  id: string,
  roomType: string,
  floor: string,
  flat: number[],
  empty: number[] = [],
) {
  const corners = flat.flatMap((x, index): Point[] =>
    index % 2 ? [] : [[x, flat[index + 1] ?? 0]],
  );
  return {
    room: {
      id,
      roomType,
      floorMaterial: { name: floor },
      floorPolygon: corners.map(([x, z]) => xyz([x, 0, z])),
    },
    walls: corners.map((from, index) => ({
      id: `${id} ${index}`,
      roomId: id,
      empty: empty.includes(index),
      polygon: [0, 2.7].flatMap((y) =>
        [from, corners[(index + 1) % corners.length] ?? from].map(([x, z]) => xyz([x, y, z])),
      ),
    })),
  };
}

export function hole(
  id: string,
  wall0: string,
  [start, end]: Point,
  [low, high]: Point = [0, 2.1],
) {
  return { id, wall0, holePolygon: [xyz([start, low, 0]), xyz([end, high, 0])] };
}

export function plan(...rooms: ReturnType<typeof room>[]) {
  return { rooms: rooms.map((each) => each.room), walls: rooms.flatMap((each) => each.walls) };
}

/** An L-shaped living room, open on two sides to the kitchen in its angle, and two more rooms. */
export const COTTAGE = {
  ...plan(
    room('a', 'LivingRoom', 'Pine', [0, 0, 7, 0, 7, 2.6, 3.5, 2.6, 3.5, 6, 0, 6, 0, 4], [2, 3]),
    room('b', 'Kitchen', 'Tiles', [3.5, 2.6, 3.5, 6, 7, 6, 7, 2.6], [0, 3]),
    room('c', 'Bedroom', 'DarkOak', [-3.4, 0, 0, 0, 0, 4, -3.4, 4]),
    room('d', 'Bathroom', 'Slate', [-3.4, 4, 0, 4, 0, 6, -3.4, 6]),
  ),
  doors: [
    hole('front', 'a 4', [1.6, 2.6]),
    hole('to bed', 'a 6', [0.3, 1.3]),
    hole('to bath', 'd 1', [0.2, 1.1]),
  ],
  windows: [hole('south', 'a 0', [4, 5.5], [0.7, 2]), hole('west', 'c 3', [0.4, 1.6], [1, 2.1])],
  objects: [
    thing('sofa', [2, 0, 2.4], 180, thing('remote', [2.4, 0.45, 2.3])),
    thing('tv', [2, 1.1, 0.03]),
    thing('fern', [0.4, 0, 0.4], 40),
    thing('shelves', [2.9, 0, 5.82], 180, thing('bust', [2.9, 1.1, 5.82], 180)),
    thing(
      'table',
      [5.3, 0, 1.2],
      0,
      thing('laptop', [5.1, 0.76, 1.2]),
      thing('chair', [6.05, 0, 1.2], 270),
    ),
    { ...thing('chair', [4.55, 0, 1.2], 90), id: 'other chair' },
    thing(
      'top_L_1',
      [6.1, 0, 4.8],
      270,
      thing('knife', [6, 0.94, 5.7]),
      thing('toaster', [6.7, 0.94, 4]),
      thing('microwave', [6.7, 0.94, 4.8], 90),
    ),
    thing(
      'fridge',
      [4.5, 0, 5.65],
      180,
      thing('apple', [4.4, 0.8, 5.6]),
      thing('egg', [4.6, 1.2, 5.6]),
    ),
    thing(
      'bed',
      [-2.35, 0, 1.2],
      90,
      thing('pillow', [-3, 0.55, 1.2], 90),
      thing('book', [-2, 0.55, 1.4], 20),
    ),
    thing(
      'dresser',
      [-2, 0, 3.75],
      180,
      thing('phone', [-1.7, 0.6, 3.7]),
      thing('card', [-2.3, 0.6, 3.7]),
    ),
    thing('print', [-3.385, 1.3, 1.2], 90),
    thing('basket', [-0.55, 0, 0.5]),
    { ...thing('bat', [-2, -0.41, 2.5]), rotation: xyz([90, 80, 0]) },
    thing('toilet', [-3, 0, 4.6], 90),
    thing(
      'basin',
      [-1.8, 0, 5.7],
      180,
      thing('tap', [-1.8, 1, 5.9], 180),
      thing('soap', [-2, 1, 5.8]),
    ),
  ],
  metadata: { agent: { position: xyz([3, 0.9, 4]), rotation: xyz([0, 135, 0]) } },
};

/** The two files that an import reads. */
export function houseFiles(house: unknown = COTTAGE, database: unknown = DATABASE) {
  const folder = scratchFolder();
  return {
    house: scratchFile('house.json', house, folder),
    assets: scratchFile('assets.json', database, folder),
  };
}
