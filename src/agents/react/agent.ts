import { textAnswer, type Answer } from '../../models/call';
import { formatCommand } from '../../sim/actions/command';
import { conversationPlayer } from '../conversation/player';
import { ofRole, type Cue, type Implementation } from '../design';
import { sampleThought } from '../sample-text';
import { readActionLine } from './action-line';

export const createPlayer: Implementation['createPlayer'] = (spec, models) =>
  conversationPlayer(spec, ofRole(models, 'planning'), { read: readActionLine });

export function sampleAnswer({ command, observation }: Cue): Answer {
  return textAnswer(
    `Thought: ${sampleThought(observation.step)}\nAction: ${formatCommand(command)}`,
  );
}
