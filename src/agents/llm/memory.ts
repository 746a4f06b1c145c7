import { z } from 'zod';
import type { Ask } from '../../models/client';
import { askForJson, replySchema, textSchema } from '../../models/json-question';
import { ofRole } from '../design';
import type { Probes } from '../probes';
import { fill } from '../template';
import { fieldsFor } from './fields';
import { PRESET_RULES } from './presets';
import type { LlmSpec } from './settings';

/** Reading is looser than the schema that is sent, since not every endpoint enforces that. */
const memoryReply = z.object({
  memory: z.string(),
  target_room: z.string().nullable().catch(null),
});

/** In characters: what a schema allows, and what is passed on from a model that ignores its limits. */
const LONGEST_SUMMARY = { asked: 700, passedOn: 4000 } as const;

const FLOOR_PLAN = 'The picture is the floor plan of the apartment, seen from above.';

function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** After a reply that cannot be read, the previous summary stands. */
export function modelMemory(
  { options, templates, endpoints }: LlmSpec,
  ask: Ask,
): Probes['memory'] {
  const hasMap = PRESET_RULES[options.preset].adds === 'floorPlan';
  return async (turn, percept) => {
    const previous = turn.history.at(-1)?.summary ?? null;
    const own = { summary: previous ?? 'none yet', floorPlan: hasMap ? FLOOR_PLAN : null };
    const { value: reply } = await askForJson(
      ask,
      {
        role: 'memory',
        messages: fill(
          ofRole(templates, 'memory'),
          fieldsFor('memory', options, turn, percept, own),
        ),
        image: hasMap ? await turn.pictures.floorPlan() : null,
        schema: replySchema({
          memory: textSchema(ofRole(endpoints, 'memory'), LONGEST_SUMMARY.asked),
          target_room: { type: 'string', enum: Object.keys(turn.observation.inventory) },
        }),
      },
      memoryReply,
      turn,
    );
    return {
      summary: reply ? clipped(reply.memory, LONGEST_SUMMARY.passedOn) : previous,
      isUnreadable: !reply,
      targetRoom: reply?.target_room ? clipped(reply.target_room, 80) : null,
    };
  };
}
