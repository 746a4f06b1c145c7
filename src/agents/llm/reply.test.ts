import { expect, it } from 'vitest';
import { z } from 'zod';
import { readCommand } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import { simulate } from '../../sim/testing/apartment';
import { fill } from './prompt';
import { readReply } from './reply';
import { defaultLlmSettings } from './settings';

const schema = z.object({ action: z.string(), target: z.unknown().optional() });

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
  [null, undefined],
])('reads %j as %j', (text, action) => {
  expect(readReply(text, schema)?.action).toBe(action);
});

it('leaves braces and dollars in a field as text', () => {
  expect(fill('{{a}} {{b}}', { a: '{{b}} $&', b: 'x' })).toBe('{{b}} $& x');
});

it('pitfall 12: lists every action in the prompt, with an example that the simulator accepts', () => {
  const { system } = defaultLlmSettings({ model: '', baseUrl: '', apiKeyEnv: null, preset: 'full' })
    .templates.planning;
  expect([...system.matchAll(/^(\w+)(?: <\w+>)?: /gm)].map(([, name]) => name)).toEqual(
    ACTION_NAMES,
  );
  const example = readReply(system, schema);
  const simulation = simulate();
  expect(simulation.step(simulation.start, readCommand(example?.action, example?.target)).ok).toBe(
    true,
  );
});
