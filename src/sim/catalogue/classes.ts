import type { Affordance, Flags } from '../scene/scene';

/** Every class, under its one affordance. */
// prettier-ignore
const CLASSES = {
  'door/container': [
    'apartment_door', 'bar_cabinet_door', 'cabinet_door', 'dishwasher_door', 'drawer',
    'microwave_door', 'oven_door', 'refrigerator_door', 'sideboard_door', 'toilet_cover',
    'trash_can_lid', 'wardrobe_door', 'washing_machine_door',
  ],
  switch: [
    'air_conditioner', 'alarm_clock', 'blender', 'ceiling_lamp', 'coffee_maker', 'computer',
    'desk_lamp', 'dishwasher', 'fan', 'floor_lamp', 'game_console', 'heater', 'kettle', 'microwave',
    'oven', 'printer', 'radio', 'range_hood', 'speaker', 'stove', 'table_lamp', 'toaster', 'tv',
    'washing_machine',
  ],
  pickup: [
    'apple', 'banana', 'black_king', 'blanket', 'book', 'bottle', 'bread', 'candle',
    'game_controller', 'hairbrush', 'headphones', 'keyboard', 'keys', 'knife', 'medicine', 'milk',
    'mouse', 'notebook', 'pan', 'pen', 'phone', 'pillow', 'plate', 'remote_control', 'shampoo',
    'shoes', 'soap', 'spectacles', 'sponge', 'teddy_bear', 'toilet_paper', 'toothbrush',
    'toothpaste', 'towel', 'umbrella', 'vase', 'wallet', 'white_bishop', 'white_king',
    'white_queen', 'wine_bottle',
  ],
  surface: [
    'armchair', 'bar_cabinet', 'bed', 'bench', 'cabinet_shelf', 'chess_board', 'coffee_table',
    'console_table', 'couch', 'counter', 'desk', 'desk_chair', 'dining_chair', 'dining_table_top',
    'dishwasher_rack', 'drawer_interior', 'dresser', 'end_table', 'laundry_basket',
    'microwave_tray', 'nightstand', 'ottoman', 'oven_rack', 'refrigerator_shelf', 'shelf',
    'sideboard', 'sideboard_shelf', 'stool', 'trash_can_interior', 'tv_stand', 'wardrobe_shelf',
    'washing_machine_drum',
  ],
  fluid_source: ['faucet', 'pitcher', 'shower'],
  container_fluid: ['bowl', 'cup', 'glass', 'jug'],
  anchor: [
    'bathtub', 'bookshelf', 'coat_rack', 'curtain', 'dining_table', 'door_frame', 'mirror',
    'picture', 'plant', 'refrigerator', 'rug', 'shower_stall', 'sink', 'toilet', 'towel_rack',
    'trash_can', 'wall_cabinet', 'wall_clock', 'wardrobe',
  ],
} as const satisfies Record<Affordance, readonly string[]>;

export type ClassName = (typeof CLASSES)[Affordance][number];

const AFFORDANCE_OF = new Map<string, Affordance>(
  Object.entries(CLASSES).flatMap(([affordance, names]) =>
    names.map((name) => [name, affordance as Affordance] as const),
  ),
);

export const CLASS_NAMES: readonly string[] = [...AFFORDANCE_OF.keys()].sort();

const PORTABLE_SOURCES: readonly string[] = ['pitcher'];
const DRAINS: readonly string[] = ['sink', 'bathtub', 'shower_stall'];

/** What anyone knows about a kind of thing, without looking at one. */
export interface Traits {
  readonly affordance: Affordance;
  readonly portable: boolean;
  readonly drains: boolean;
  /** Its flags, all false. */
  readonly flags: Flags;
}

export function isClassName(name: string): name is ClassName {
  return AFFORDANCE_OF.has(name);
}

function traitsOf(name: string): Traits {
  const affordance = AFFORDANCE_OF.get(name) ?? 'anchor';
  const portable =
    affordance === 'pickup' || affordance === 'container_fluid' || PORTABLE_SOURCES.includes(name);
  const switchable = affordance === 'switch' || (affordance === 'fluid_source' && !portable);
  const flags: Flags = {
    ...(affordance === 'door/container' && { is_open: false }),
    ...(switchable && { is_on: false }),
    ...(affordance === 'container_fluid' && { is_filled: false }),
  };
  return { affordance, portable, drains: DRAINS.includes(name), flags };
}

const TRAITS = new Map(CLASS_NAMES.map((name) => [name, traitsOf(name)]));

/** A class that the catalogue lacks is taken for an anchor. */
export function classTraits(name: string): Traits {
  return TRAITS.get(name) ?? traitsOf(name);
}
