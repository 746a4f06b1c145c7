import { z } from 'zod';
import { PROBE_NAMES } from '../models/call';
import { count, dollars } from './column';

export const callsShape = z.array(
  z.object({
    probe: z.enum(PROBE_NAMES),
    cost: dollars.nullable(),
    tokens: z.record(z.string(), count.nullable()),
    messages: z.array(z.object({ role: z.string(), content: z.string() })),
    reply: z.string().nullable(),
    reasoning: z.string().nullable(),
    parameters: z.looseObject({}),
    // Any other address would be fetched by whoever looks at the call.
    image: z.string().startsWith('data:').nullable(),
  }),
);
