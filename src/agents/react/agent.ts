import { textAnswer, type Answer } from '../../models/call';
import { formatCommand } from '../../sim/actions/command';
import { conversationPlayer } from '../conversation/player';
import { ofRole, type Cue, type Implementation } from '../design';
import { placeholderThought } from '../placeholder-text';
import { readActionLine } from './action-line';

export const createPlayer: Implementation['createPlayer'] = (spec, models) =>
  conversationPlayer(spec, ofRole(models, 'planning'), { read: readActionLine });

export function placeholderAnswer({ command, observation }: Cue): Answer {
  return textAnswer(
    `Thought: ${placeholderThought(observation.step)}\nAction: ${formatCommand(command)}`,
  );
}
