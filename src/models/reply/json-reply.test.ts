import { expect, it } from 'vitest';
import { z } from 'zod';
import { llm } from '../../agents/llm/design';
import { freezeTemplate } from '../../records/settings/freeze';
import { readCommand } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import { simulate } from '../../sim/testing/apartment';
import { readingOf, readReply as readAnswer } from './json-reply';

const schema = z.object({ action: z.string(), target: z.unknown().optional() });

const readReply = (reply: string | null, shape: typeof schema, finishReason = 'stop') =>
  readAnswer({ reply, finishReason }, shape);

it.each([
  ['{"action": "open"}', 'open'],
  ['Sure!\n```json\n{"action": "open"}\n```', 'open'],
  ['<think>{"action": "close"}</think>{"action": "open"}', 'open'],
  ['maybe {"action": "close"}</think> no JSON', undefined],
  ['<think>I could {"action": "close"}', undefined],
  ['So: {"action": "a <think> } \\" b"}', 'a <think> } " b'],
  ['A 5" nail. {"action": "open"} {"note": 1}', 'open'],
  ['{"action": "open", "target": "cu', undefined],
  ['open the door', undefined],
  ['Not {"action": "close"} yet, but:\n{"action": "open"}', 'open'],
  ['One idea: {"action": "close"}\nBut my answer is {"action": "open"}.', undefined],
  ['{"action": "close"}\nNo, wait: **{"action": "open"}** is better.', undefined],
  [null, undefined],
])('reads %j as %j', (text, action) => {
  expect(readReply(text, schema)?.action).toBe(action);
});

it.each([
  ['{"a": 1}', 'stop', 'whole'],
  ['```json\n{"a": 1}\n```', 'stop', 'extracted'],
  ['{"a": "on and', 'length', 'truncated'],
  ['I would rather not.', 'stop', 'unparseable'],
])('tells how %j, ending in %s, was read: %s', (text, finishReason, reading) => {
  expect(readingOf(text, finishReason)).toBe(reading);
});

it('finds the answer after a string of endless escaped quotes, in one pass', () => {
  const text = `{"${'\\"'.repeat(2_000_000)}\n} {"action": "open"}`;
  expect(readReply(text, schema)?.action).toBe('open');
});

it('takes no object of more than 10,000 values for an answer', () => {
  const answer = (length: number) =>
    JSON.stringify({ action: 'open', target: Array(length).fill(0) });
  expect([9000, 10_000].map((length) => readReply(answer(length), schema)?.action)).toEqual([
    'open',
    undefined,
  ]);
});

it('keeps an infinite target as text, since JSON would store it as null', () => {
  const { action, target } = readReply('{"action": "turn_left", "target": 1e999}', schema) ?? {};
  const [command, simulation] = [readCommand(action, target), simulate()];
  expect(command.target).toBe('Infinity');
  expect(simulation.step(simulation.start, command).reason).toBe('malformed');
});

it('lists every action in the prompt, with examples that the simulator accepts', () => {
  const { system } = freezeTemplate(llm.roles.planning.prompts.v1);
  const listed = system
    .split('\n\n')[1]
    ?.split('\n')
    .slice(1)
    .flatMap((line) => line.split(/ <|:/)[0]?.split(', '));
  expect(listed).toEqual(ACTION_NAMES);

  // The examples name things that no apartment has, so that they hint at no task.
  const examples =
    system
      .replace('garage', 'kitchen')
      .replaceAll('violin_1', 'pitcher_1')
      .match(/\{"action.*/g) ?? [];
  const simulation = simulate();
  const end = examples.reduce((state, line) => {
    const example = readReply(line, schema);
    return simulation.step(state, readCommand(example?.action, example?.target)).state;
  }, simulation.start);
  expect(end.holding).toBe('pitcher_1');
});
