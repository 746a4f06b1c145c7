/** Reads a ReAct reply: a thought, and then a line such as `Action: move_to cup_1`. */
import type { Answer } from '../../models/call';
import { splitReasoning } from '../../models/reply/reasoning';
import type { Command } from '../../sim/actions/command';
import type { ParsedReply } from '../conversation/player';

/** A label may be numbered, or set in Markdown. The action may stand on the next line, or in a code block. */
const LABELLED = String.raw`action(?: ?\d{1,4})?[*_]{0,3} ?:[\s*_]{0,20}(?:${'```'}\w{0,20}\n)?([^\n]+)`;
const ON_ITS_OWN_LINE = new RegExp(String.raw`^[ \t>#*_\`-]{0,12}${LABELLED}`, 'im');
const AFTER_THE_THOUGHT = new RegExp(String.raw`(?<=[.!?] {1,3})[*_]{0,3}${LABELLED}`, 'i');

const THOUGHT_LABEL = /^[\s#*_]{0,12}thought(?: ?\d{1,4})?[*_]{0,3} ?:[*_]{0,3}/i;

/** In characters, far past any action with its target. */
const LONGEST_COMMAND = 200;

const NO_ACTION = 'Your reply had no line that begins with "Action:". End each reply with one.';

/** The first two words, without quotes, brackets or punctuation. Small models often go on to explain themselves. */
function commandIn(line: string): Command {
  const [action = '', target = ''] = line
    .slice(0, LONGEST_COMMAND)
    .toWellFormed()
    .replace(/[`*"'<>()[\]]/g, ' ')
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[.,;:]+$/, ''));
  return { action: action || null, target: /^(null|none)?$/i.test(target) ? null : target };
}

/** The first action counts. What follows it is left out of the conversation, since a model may go on to invent the result. */
export function readActionLine({ reply, finishReason }: Answer): ParsedReply {
  const text = splitReasoning(reply).answer;
  const match = ON_ITS_OWN_LINE.exec(text) ?? AFTER_THE_THOUGHT.exec(text);
  const end = match ? match.index + match[0].length : text.length;
  // `cup_1` may be the beginning of `cup_12`.
  const isCutOff = finishReason === 'length' && end === text.length;
  const command = match && !isCutOff ? commandIn(match[1] ?? '') : { action: null, target: null };
  return {
    command,
    thought: text.slice(0, match?.index).replace(THOUGHT_LABEL, '').trim(),
    reply: { role: 'assistant', content: text.slice(0, end) || '(no reply)' },
    ...(command.action === null && { problem: NO_ACTION }),
  };
}
