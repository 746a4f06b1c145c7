import { expect, it } from 'vitest';
import { simulate } from '../../sim/testing/apartment';
import { readSubtasks } from './subtasks';

const simulation = simulate();
const { inventory } = simulation.observe(simulation.start, 0);

it.each([
  [
    'Turn off the stove, the heater and the television.',
    'turn_off stove, turn_off heater, turn_off tv',
  ],
  [
    'Put the cup and the jug on the desk.',
    'pick_up cup, place_on desk, pick_up jug, place_on desk',
  ],
  [
    'Put the bread in the fridge.',
    'pick_up bread, open refrigerator_door, place_on refrigerator_shelf',
  ],
  ['Open the oven, then shut it.', 'open oven_door, close oven_door'],
  ['It is so dark.', 'turn_on ceiling_lamp'],
  ['What a day.', ''],
])('reads %j', (instruction, subtasks) => {
  expect(
    readSubtasks(instruction, inventory)
      .map((subtask) => `${subtask.action} ${subtask.class}`)
      .join(', '),
  ).toBe(subtasks);
});
