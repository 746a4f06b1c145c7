import type { ClassName } from '../../../../src/sim/catalogue/classes';
import type { SceneObject } from '../../../../src/sim/scene/scene';

/** Classes that could be mistaken for one another, by look or by use. */
// prettier-ignore
const GROUPS: readonly (readonly ClassName[])[] = [
  ['bed', 'couch'], ['couch', 'armchair', 'ottoman', 'bench'], ['armchair', 'desk_chair', 'dining_chair', 'stool'],
  ['coffee_table', 'end_table', 'console_table', 'dining_table_top', 'desk'], ['counter', 'dining_table_top'],
  ['nightstand', 'end_table', 'dresser'], ['dresser', 'sideboard', 'tv_stand', 'bar_cabinet'],
  ['bathtub', 'shower_stall', 'sink'], ['mirror', 'picture', 'wall_clock'], ['coat_rack', 'towel_rack'],
  ['wardrobe', 'bookshelf', 'wall_cabinet'], ['ceiling_lamp', 'floor_lamp', 'table_lamp', 'desk_lamp'],
  ['tv', 'computer', 'game_console'], ['radio', 'speaker', 'alarm_clock'], ['fan', 'air_conditioner', 'heater'],
  ['oven', 'microwave', 'stove', 'toaster'], ['kettle', 'coffee_maker', 'blender'],
  ['dishwasher', 'washing_machine'], ['faucet', 'shower'], ['oven_door', 'microwave_door'],
  ['dishwasher_door', 'washing_machine_door'], ['cabinet_door', 'sideboard_door', 'wardrobe_door', 'bar_cabinet_door'],
  ['oven_rack', 'microwave_tray'], ['dishwasher_rack', 'washing_machine_drum'],
  ['cabinet_shelf', 'sideboard_shelf', 'wardrobe_shelf', 'drawer_interior'], ['refrigerator_shelf', 'cabinet_shelf'],
  ['cup', 'glass', 'bowl', 'jug'], ['bottle', 'wine_bottle', 'milk'], ['apple', 'banana'], ['plate', 'pan', 'bowl'],
  ['book', 'notebook'], ['remote_control', 'game_controller', 'phone'], ['keyboard', 'mouse'], ['keys', 'wallet'],
  ['blanket', 'towel', 'pillow'], ['soap', 'shampoo', 'sponge', 'toothpaste'], ['toothbrush', 'hairbrush'],
  ['white_king', 'white_queen', 'white_bishop', 'black_king'], ['vase', 'candle'],
];

export function isAlike(a: SceneObject, b: SceneObject): boolean {
  return (
    GROUPS.some((group: readonly string[]) => group.includes(a.class) && group.includes(b.class)) ||
    a.class === b.class
  );
}
