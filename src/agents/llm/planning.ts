import { z } from 'zod';
import type { Ask } from '../../models/client';
import { readReply, replySchema, textSchema } from '../../models/json-reply';
import { readCommand } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import { ofRole } from '../design';
import { describeSteps } from '../fields';
import type { Probes } from '../probes';
import { fill } from '../template';
import { fieldsFor } from './fields';
import { PRESET_RULES } from './presets';
import type { LlmSpec } from './settings';

const planningReply = z.object({ action: z.string(), target: z.unknown().optional() });

const LONGEST_TARGET = 40;

export function modelPlanning(
  { options, templates, endpoints }: LlmSpec,
  ask: Ask,
  restored: readonly string[],
): Probes['planning'] {
  const isRaw = PRESET_RULES[options.preset].adds === 'fullHistory';
  return async (turn, percept, { summary, targetRoom }) => {
    const own = {
      summary: summary ?? 'none yet',
      targetRoom: targetRoom ?? 'unknown',
      fullHistory: isRaw ? describeSteps(turn.history) : null,
    };
    const { reply: text } = await ask(
      {
        role: 'planning',
        messages: fill(
          ofRole(templates, 'planning'),
          fieldsFor('planning', { ...options, restored }, turn, percept, own),
        ),
        // The target is left free, so that an invented id shows as the model's own mistake.
        schema: replySchema({
          action: { type: 'string', enum: ACTION_NAMES },
          target: {
            anyOf: [textSchema(ofRole(endpoints, 'planning'), LONGEST_TARGET), { type: 'null' }],
          },
        }),
      },
      turn,
    );
    const reply = readReply(text, planningReply);
    return readCommand(reply?.action, reply?.target);
  };
}
