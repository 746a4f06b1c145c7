/** An agent that acts through native tool calls. Only a reply's first call is taken, and every call is answered. */
import { clipped } from '../../base/errors';
import { memo } from '../../base/memo';
import { givenIn } from '../../base/objects';
import { textAnswer, type Answer } from '../../models/call';
import { splitReasoning } from '../../models/reply/reasoning';
import { argumentsOf, type Tool, type ToolCall } from '../../models/tool-calls';
import { readCommand, type Command } from '../../sim/actions/command';
import { actionOutlines, type ActionOutline } from '../../sim/actions/outline';
import { conversationPlayer, type ParsedReply, type ReplyStyle } from '../conversation/player';
import { ofRole, type Cue, type Demonstration, type Implementation } from '../design';
import { placeholderThought } from '../placeholder-text';

const NO_CALL = 'You called no tool. Call exactly one in each reply.';
const NOT_TAKEN =
  'Not taken: only the first call of a reply is. Call it again if you still want it.';
const UNREADABLE: Command = { action: null, target: null };

/** A `type` is never a list, and `properties` is never empty, since some providers refuse those. */
function targetOf({ target, default: usual }: ActionOutline): object {
  if (target === 'metres' || target === 'degrees')
    return { type: 'number', description: `In ${target}, usually ${usual}` };
  const meanings = {
    object: "An object's id",
    'object or class': "An object's id, or a class",
    room: "A room's name",
    none: 'Leave it out',
  };
  return { type: 'string', description: meanings[target] };
}

const toolsFor = memo((actions: readonly ActionOutline[]): readonly Tool[] =>
  actions.map((action) => ({
    name: action.name,
    description: action.description,
    parameters: { type: 'object', properties: { target: targetOf(action) } },
  })),
);

/** A value under another name is not ignored, or `turn_left {"degrees": 45}` would turn by 90. */
function readCall(
  call: ToolCall | undefined,
  isCutOff: boolean,
): Pick<ParsedReply, 'command' | 'problem'> {
  if (!call) return { command: UNREADABLE, problem: NO_CALL };
  const given = isCutOff && call.arguments.trim() === '' ? null : argumentsOf(call);
  if (given && ('target' in given || Object.keys(given).length === 0))
    return { command: readCommand(call.name || null, given.target) };
  return {
    command: UNREADABLE,
    problem: `The arguments must be a JSON object such as {"target": "…"}, and were: ${clipped(call.arguments, 200)}`,
  };
}

/** As it can be sent back. Servers refuse a history in which a call has no id of its own, an odd name, or arguments that are no JSON object. */
function wellFormed(calls: readonly ToolCall[], step: number): ToolCall[] {
  return calls.map((call, place) => {
    const hasOwnId = call.id !== '' && calls.findIndex(({ id }) => id === call.id) === place;
    const isObject = argumentsOf(call) !== null && call.arguments.trim().startsWith('{');
    return {
      ...call,
      // Mistral's models take only nine letters and digits.
      id: hasOwnId ? call.id : `c${String(step * 1000 + place).padStart(8, '0')}`,
      name: call.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
      arguments: isObject ? call.arguments : '{}',
    };
  });
}

const STYLE: ReplyStyle = {
  tools: (isChallenge) => toolsFor(actionOutlines(isChallenge)),
  read({ reply, toolCalls, passBack, finishReason }, step) {
    const calls = toolCalls && wellFormed(toolCalls, step);
    return {
      ...readCall(toolCalls?.[0], finishReason === 'length'),
      thought: splitReasoning(reply).answer,
      reply: givenIn({ role: 'assistant', content: reply ?? '', toolCalls: calls, passBack }),
    };
  },
  respond: ({ toolCalls }, observation) =>
    toolCalls?.map(({ id }, place) => ({
      role: 'tool',
      toolCallId: id,
      content: place === 0 ? observation : NOT_TAKEN,
    })) ?? [{ role: 'user', content: observation }],
};

export const createPlayer: Implementation['createPlayer'] = (spec, models) =>
  conversationPlayer(spec, ofRole(models, 'planning'), STYLE);

export function writeAnswer({ command: { action, target }, thought }: Demonstration): Answer {
  const call = {
    id: '',
    name: action ?? '',
    arguments: JSON.stringify({ target: target ?? undefined }),
  };
  return { ...textAnswer(thought ?? ''), toolCalls: [call] };
}

export function placeholderAnswer(cue: Cue): Answer {
  return writeAnswer({ ...cue, thought: placeholderThought(cue.observation.step) });
}
