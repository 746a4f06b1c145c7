import { expect, it } from 'vitest';
import { readActionLine } from './action-line';

const read = (reply: string, finishReason = 'stop') =>
  readActionLine({ reply, reasoning: null, finishReason });

it.each([
  'Thought: It is far.\nAction: move_to cup_1',
  'It is far.\r\n\r\naction:move_to   cup_1\r\n',
  '**Thought:** It is far.\n**Action:** `move_to cup_1`',
  '**Thought**: It is far.\n**Action**: move_to("cup_1").',
  'Thought 3: It is far.\nAction 3: move_to[cup_1]',
  'Thought: It is far.\nAction:\n```text\nmove_to <cup_1>\n```',
  'Thought: It is far. Action: move_to cup_1',
  '<think>Action: open door_1</think>It is far.\nAction: move_to cup_1',
  'Action: open door_1\n</think>\nIt is far.\nAction: move_to cup_1',
  'It is far.\nAction: move_to cup_1\nObservation: It is near.\nAction: pick_up cup_1',
])('reads %j', (reply) => {
  expect(read(reply)).toMatchObject({
    command: { action: 'move_to', target: 'cup_1' },
    thought: 'It is far.',
  });
});

it.each([
  ['Action: drop_held', 'drop_held', null],
  ['Action: drop_held None', 'drop_held', null],
  ['Action: move_forward 0.5.', 'move_forward', '0.5'],
  ['Action: turn_left 45 degrees', 'turn_left', '45'],
  ['Action: move_to refrigerator_1, to look for the apple', 'move_to', 'refrigerator_1'],
  ['Action: Fly away', 'Fly', 'away'],
  ['My last action: open door_1 failed.\nAction: turn_left', 'turn_left', null],
])('takes %j as it is written', (reply, action, target) => {
  expect(read(reply).command).toEqual({ action, target });
});

it.each([
  ['I would move_to cup_1.', 'stop'],
  ['Thought: It is far.\nAction:', 'stop'],
  ['<think>\nAction: move_to cup_1', 'stop'],
  ['Thought: It is far.\nAction: move_to cup_1', 'length'],
])('finds no action in %j that ends by %s', (reply, finishReason) => {
  expect(read(reply, finishReason)).toMatchObject({
    command: { action: null },
    problem: expect.stringContaining('"Action:"'),
  });
});

it('keeps an invented result out of the conversation, and acts though that was cut off', () => {
  expect(read('Go.\nAction: turn_left\nObservation: You see', 'length')).toMatchObject({
    command: { action: 'turn_left' },
    reply: { content: 'Go.\nAction: turn_left' },
  });
});
