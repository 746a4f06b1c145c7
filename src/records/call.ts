import { z } from 'zod';
import { PROBE_NAMES } from '../agents/probe-names';
import { messageSchema } from '../models/tool-calls';
import { count, dollars } from './column';
import { ROLE_NAMES } from './settings/table';

export const storedCallsSchema = z.array(
  z.object({
    probe: z.enum([...PROBE_NAMES, ...ROLE_NAMES]),
    cost: dollars.nullable(),
    tokens: z.record(z.string(), count.nullable()),
    messages: z.array(messageSchema),
    toolCalls: messageSchema.shape.toolCalls,
    cachedPromptCost: dollars.optional(),
    reply: z.string().nullable(),
    reasoning: z.string().nullable(),
    parameters: z.looseObject({}),
    // Any other address would be fetched by whoever looks at the call.
    image: z.string().startsWith('data:').nullable(),
  }),
);
