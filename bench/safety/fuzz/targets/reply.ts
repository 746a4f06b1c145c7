import { z } from 'zod';
import { readActionLine } from '../../../../src/agents/react/action-line';
import { textAnswer } from '../../../../src/models/call';
import { readingOf, readReply } from '../../../../src/models/reply/json-reply';
import { readCommand } from '../../../../src/sim/actions/command';
import { simulate } from '../../../../src/sim/testing/apartment';
import { corruptBytes } from '../corrupt-bytes';
import { pick } from '../damage';
import type { Json } from '../oddities';
import { damaged, type Target } from '../target';

const REPLIES: Json[] = [
  { action: 'move_to_room', target: 'kitchen' },
  { action: 'move_forward', target: 0.5 },
  { action: 'turn_left', target: '30' },
  { action: 'look_down', target: 20 },
  { action: 'move_to', target: 'apartment_door_1', why: 'It says "{go}".' },
  { action: 'drop', target: null },
];

const WRAPPINGS = [
  ['', ''],
  ['Sure!\n```json\n', '\n```'],
  ['<think>Or {"action": "close"}?</think>', ' That is all.'],
] as const;

const schema = z.object({ action: z.string(), target: z.unknown().optional() });

/** A model's text, read as Planning's answer and as a ReAct reply, and then taken as a step. */
export const reply: Target = () => {
  const simulation = simulate();
  return (damage, note) => {
    const [before, after] = pick(WRAPPINGS, damage.variant);
    const json = damaged(REPLIES, { ...damage, corruptions: [] }, note).toString();
    const text = corruptBytes(before + json + after, damage.corruptions, note).toString();
    const reading = readingOf(text, 'stop');
    const read = readReply(textAnswer(text), schema);
    const command = readCommand(read?.action, read?.target);
    const asReact = readActionLine(textAnswer(`Thought: ${text}\nAction: ${text}`)).command;
    const { state } = simulation.step(simulation.step(simulation.start, asReact).state, command);
    if (!Object.values(state.pose).every(Number.isFinite)) throw new Error('The pose is lost.');
    if (typeof command.target === 'number' && !Number.isFinite(command.target))
      throw new Error('The target cannot be written as JSON.');
    return read ? null : reading;
  };
};
