import { expect, it } from 'vitest';
import type { Message, ModelCall } from '../../models/call';
import { asksForJson, conversationOf, gistOf, isConversation } from './conversation';

const system = { role: 'system', content: 'Reply with a thought and an action.' };
const user = { role: 'user', content: 'You are in the kitchen.' };
const calling = (name: string): Message => ({
  role: 'assistant',
  content: '',
  toolCalls: [{ id: 'same', name, arguments: '{}' }],
});
const result = { role: 'tool', toolCallId: 'same', content: 'Pass a JSON object: {"target": 1}' };
const blind = (...messages: Message[]) => ({ messages, parameters: {} }) as unknown as ModelCall;

it('ties each result to the call before it, though ids repeat', () => {
  const { opening, earlier, latest } = conversationOf([
    system,
    user,
    calling('look_up'),
    result,
    calling('look_down'),
    result,
  ]);
  expect(opening).toEqual([system]);
  expect(earlier.map(gistOf)).toEqual(['look_up({})', 'look_down({})']);
  expect([earlier[1]?.inputs[0]?.answers?.name, latest[0]?.answers?.name]).toEqual([
    'look_up',
    'look_down',
  ]);
});

it('tells a conversation from a request for JSON by its messages alone', () => {
  const probe = blind({ role: 'system', content: 'Reply in JSON: {"action": "…"}' }, user);
  const calls = [probe, blind(system, user), blind(system, user, calling('look_up'), result)];
  expect(calls.map(asksForJson)).toEqual([true, false, false]);
  expect(calls.map(isConversation)).toEqual([false, true, true]);
});
