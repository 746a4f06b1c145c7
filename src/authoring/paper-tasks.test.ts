import { expect, it } from 'vitest';
import { solve } from '../sim/solver/solver';
import type { Clause, Task } from '../sim/task/task';
import { simulate } from '../sim/testing/apartment';

const visit = (object: string): Clause => ({ object, visited: true });
const on = (object: string | string[], is_on = true): Clause => ({ object, is_on });
const open = (object: string, is_open = true): Clause => ({ object, is_open });
const put = (object: string, on_top_of: string): Clause => ({ object, on_top_of });
const inOrder = (first: Clause, second: Clause) => [
  { ...first, id: 'a' },
  { ...second, after: ['a'] },
];

/** Our reading of the goals in the paper's Tables 14 to 16, by the ids that they have there. */
const SAMPLES: Record<string, Task['goal']> = {
  'B-1-10': inOrder(visit('white_queen'), visit('bar_cabinet')),
  'B-1-19': inOrder(visit('range_hood'), visit('couch')),
  'B-2-06': [put('white_king', 'dining_table_top')],
  'B-2-19': [put('mouse', 'dresser')],
  'B-3-10': inOrder(on('table_lamp'), on('floor_lamp', false)),
  'B-3-29': inOrder(on('faucet'), on('coffee_maker', false)),
  'B-4-09': inOrder(open('toilet_cover'), open('apartment_door', false)),
  'B-4-30': inOrder(open('apartment_door'), open('oven_door', false)),
  'R-5-04': [open('toilet_cover')],
  'R-5-14': [{ object: 'toothbrush', holding: true }],
  'R-5-40': [on('shower')],
  'R-6-10': [{ object: 'glass', is_filled: true }],
  'R-6-19': [on('coffee_maker')],
  'R-6-35': [on('blender')],
  'R-7-12': [on(['ceiling_lamp', 'floor_lamp', 'table_lamp'])],
  'R-7-39': [open('oven_door', false)],
  'L-8-06': [on('ceiling_lamp'), on('computer'), put('pillow', 'desk_chair')],
  'L-8-27': [on('ceiling_lamp'), on('computer'), put('keyboard', 'desk')],
  'L-9-05': [on('tv'), on('speaker'), put('wine_bottle', 'coffee_table')],
  'L-9-25': [on('tv'), on('speaker'), put('candle', 'end_table')],
  'L-10-08': [put('pillow', 'end_table'), put('mouse', 'desk'), open('toilet_cover', false)],
  'L-10-26': [put('pillow', 'dresser'), put('white_bishop', 'counter'), open('oven_door', false)],
};

it.each(Object.entries(SAMPLES))("can pose and solve the paper's %s", (_, goal) => {
  const initialStates: Task['initialStates'] = { mouse_1: { on_top_of: 'couch_1' } };
  for (const { object, is_on, is_open } of goal) {
    if (is_on === false) initialStates[String(object)] = { is_on: true };
    if (is_open === false) initialStates[String(object)] = { is_open: true };
  }
  expect(solve(simulate({ goal, initialStates }))?.length).toBeGreaterThan(1);
});
