import { textAnswer, type Answer } from '../../models/call';
import { formatCommand } from '../../sim/actions/command';
import { conversationPlayer } from '../conversation/player';
import { ofRole, type Cue, type Demonstration, type Implementation } from '../design';
import { placeholderThought } from '../placeholder-text';
import { readActionLine } from './action-line';

export const createPlayer: Implementation['createPlayer'] = (spec, models) =>
  conversationPlayer(spec, ofRole(models, 'planning'), { read: readActionLine });

export function writeAnswer({ command, thought }: Demonstration): Answer {
  return textAnswer(`${thought ? `Thought: ${thought}\n` : ''}Action: ${formatCommand(command)}`);
}

export function placeholderAnswer(cue: Cue): Answer {
  return writeAnswer({ ...cue, thought: placeholderThought(cue.observation.step) });
}
