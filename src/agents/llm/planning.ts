import { z } from 'zod';
import type { Ask } from '../../models/client';
import { readReply, replySchema, textSchema } from '../../models/json-reply';
import { readCommand } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import type { Probes } from '../probes';
import { describeSteps, fieldsFor, type Inputs } from './fields';
import { PRESET_RULES } from './presets';
import type { LlmSettings } from './settings';
import { fill } from './template';

const planningReply = z.object({ action: z.string(), target: z.unknown().optional() });

const LONGEST_TARGET = 40;

export function modelPlanning(
  settings: LlmSettings & Pick<Inputs, 'restored'>,
  ask: Ask,
): Probes['planning'] {
  const isRaw = PRESET_RULES[settings.preset].adds === 'fullHistory';
  return async (turn, percept, { summary, targetRoom }) => {
    const own = {
      summary: summary ?? 'none yet',
      targetRoom: targetRoom ?? 'unknown',
      fullHistory: isRaw ? describeSteps(turn.history) : null,
    };
    const text = await ask(
      {
        probe: 'planning',
        messages: fill(
          settings.templates.planning,
          fieldsFor('planning', settings, turn, percept, own),
        ),
        // The target is left free, so that an invented id shows as the model's own mistake.
        schema: replySchema({
          action: { type: 'string', enum: ACTION_NAMES },
          target: {
            anyOf: [textSchema(settings.endpoints.planning, LONGEST_TARGET), { type: 'null' }],
          },
        }),
      },
      turn,
    );
    const reply = readReply(text, planningReply);
    return readCommand(reply?.action, reply?.target);
  };
}
