/** The reference agent of the paper's Appendix L: one call for Memory, then one for Planning. */
import { z } from 'zod';
import { readCommand } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import type { Agent, Turn } from '../agent';
import { modelClient } from '../model/client';
import { probeAgent, truePerception } from '../probes';
import { fieldsOf, fill, type Fields } from './prompt';
import { readReply } from './reply';
import type { LlmSettings } from './settings';

/** Reading is looser than the schema that is sent, since not every endpoint enforces that. */
const memoryReply = z.object({
  memory: z.string(),
  target_room: z.string().nullable().catch(null),
});
const planningReply = z.object({ action: z.string(), target: z.unknown().optional() });

/** The lengths stop a small model that would otherwise repeat itself until its tokens ran out. */
const LONGEST = { summary: 400, target: 40 } as const;

export function llmAgent(settings: LlmSettings, apiKey: string | null): Agent {
  const complete = modelClient(settings, apiKey);

  function ask(
    probe: 'memory' | 'planning',
    turn: Turn,
    fields: Fields,
    properties: Record<string, unknown>,
  ): Promise<string | null> {
    const { system, user } = settings.templates[probe];
    return complete({
      probe,
      messages: [
        { role: 'system', content: fill(system, fields) },
        { role: 'user', content: fill(user, fields) },
      ],
      schema: {
        type: 'object',
        properties,
        required: Object.keys(properties),
        additionalProperties: false,
      },
      calls: turn.calls,
      signal: turn.signal,
    });
  }

  return probeAgent({
    perception: truePerception,

    async memory(turn, percept) {
      const previous = turn.history.at(-1)?.summary ?? null;
      const fields = {
        ...fieldsOf(turn, percept, settings.historyWindow),
        summary: previous ?? 'none yet',
      };
      const text = await ask('memory', turn, fields, {
        memory: { type: 'string', maxLength: LONGEST.summary },
        target_room: { type: 'string', enum: Object.keys(turn.observation.inventory) },
      });
      const reply = readReply(text, memoryReply);
      return { summary: reply?.memory ?? previous, targetRoom: reply?.target_room ?? null };
    },

    async planning(turn, percept, { summary, targetRoom }) {
      const fields = {
        ...fieldsOf(turn, percept, settings.historyWindow),
        summary: summary ?? 'none yet',
        targetRoom: targetRoom ?? 'unknown',
      };
      // The target is left free, so that an invented id shows as the model's own mistake.
      const text = await ask('planning', turn, fields, {
        action: { type: 'string', enum: ACTION_NAMES },
        target: { anyOf: [{ type: 'string', maxLength: LONGEST.target }, { type: 'null' }] },
      });
      const reply = readReply(text, planningReply);
      return readCommand(reply?.action, reply?.target);
    },
  });
}
