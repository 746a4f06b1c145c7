import { z } from 'zod';
import type { Ask } from '../../models/client';
import { askForJson, replySchema, textSchema } from '../../models/json-question';
import { readCommand } from '../../sim/actions/command';
import { actionOutlines } from '../../sim/actions/outline';
import { isChallenge } from '../../sim/world/observation';
import { ofRole } from '../design';
import { describeSteps } from '../fields';
import type { Probes } from '../probes';
import { fill, formatTemplate, type Template } from '../template';
import { fieldsFor } from './fields';
import { PRESET_RULES } from './presets';
import type { LlmSpec } from './settings';

const planningReply = z.object({
  action: z.string(),
  target: z.unknown().optional(),
  thought: z.string().optional().catch(undefined),
});

/** In characters. */
const LONGEST = { target: 40, thought: 500 } as const;

const ASK_FOR_THOUGHT =
  'Think before you choose. Begin the JSON with a "thought" of one or two sentences: {"thought": "…", "action": "…", "target": "…"}';

function asksForThought(template: Template): boolean {
  return formatTemplate(template).includes('"thought"');
}

function withThought({ system, user }: Template): Template {
  return { system: `${system}\n\n${ASK_FOR_THOUGHT}`.trim(), user };
}

export function modelPlanning(
  { options, templates, endpoints }: LlmSpec,
  ask: Ask,
  restored: readonly string[],
): Probes['planning'] {
  const isRaw = PRESET_RULES[options.preset].adds === 'fullHistory';
  const written = ofRole(templates, 'planning');
  const template = options.thought && !asksForThought(written) ? withThought(written) : written;
  const hasThought = asksForThought(template);
  const endpoint = ofRole(endpoints, 'planning');
  return async (turn, percept, { summary, targetRoom }) => {
    const own = {
      summary: summary ?? 'none yet',
      targetRoom: targetRoom ?? 'unknown',
      fullHistory: isRaw ? describeSteps(turn.history) : null,
    };
    const actions = actionOutlines(isChallenge(turn.observation));
    const { value: reply } = await askForJson(
      ask,
      {
        role: 'planning',
        messages: fill(
          template,
          fieldsFor('planning', { ...options, restored }, turn, percept, own),
        ),
        // The target is left free, so that an invented id shows as the model's own mistake.
        schema: replySchema({
          // First, so that it is written before the action.
          ...(hasThought && { thought: textSchema(endpoint, LONGEST.thought) }),
          action: { type: 'string', enum: actions.map(({ name }) => name) },
          target: {
            anyOf: [textSchema(endpoint, LONGEST.target), { type: 'null' }],
          },
        }),
      },
      planningReply,
      turn,
    );
    return { ...readCommand(reply?.action, reply?.target), thought: reply?.thought };
  };
}
