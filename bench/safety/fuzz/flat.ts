import type { Json } from './oddities';

/** A scene file with every field, and small so that it builds quickly. */
export const FLAT: Json = {
  id: 'flat',
  height: 2.6,
  start: 'hall',
  startAt: { at: [1, 1.2], yaw: 10 },
  rooms: [
    {
      id: 'hall',
      polygon: [
        [0, 0],
        [3, 0],
        [3, 3],
        [0, 3],
      ],
      entry: { at: [2.4, 1], yaw: 270 },
    },
    {
      id: 'kitchen',
      polygon: [
        [3, 0],
        [6, 0],
        [6, 3],
        [3, 3],
      ],
      entry: { at: [3.6, 1], yaw: 90 },
      floor: 'sand_tile',
      walls: 'white_tile',
    },
  ],
  doorways: [{ at: [3, 1], width: 1 }],
  joins: [{ from: [3, 2], to: [3, 3] }],
  windows: [{ at: [1.5, 0], width: 1, sill: 1, lintel: 2 }],
  objects: [
    { id: 'counter_1', at: [4.6, 2.6], yaw: 180, width: 1.2, depth: 0.6 },
    { id: 'cup_1', on: 'counter_1', at: [0.2, 0], size: [0.1, 0.1, 0.1] },
    { id: 'refrigerator_1', at: [5.5, 0.6], yaw: 270, size: [0.7, 1.8, 0.7] },
    { id: 'ceiling_lamp_1', at: [1.5, 1.5], style: 'drum' },
    {
      id: 'crate_1',
      at: [0.5, 2.5],
      scenery: true,
      style: 'block',
      finish: 'brass',
      size: [0.4, 0.4, 0.4],
      elevation: 1,
    },
  ],
};
