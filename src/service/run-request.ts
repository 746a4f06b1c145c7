import { z } from 'zod';
import { AGENT_NAMES, PRESETS } from '../agents/names';

export const runNameSchema = z
  .string()
  .trim()
  .min(1, 'A run needs a name')
  .max(200)
  .regex(/^\P{Cc}*$/u, 'A name cannot hold line breaks or other control characters');

/** A key in the address would be stored with the run. */
function holdsNoSecret(address: string): boolean {
  const url = URL.parse(address);
  return !url || (url.username === '' && url.password === '' && url.search === '');
}

export const endpointFields = {
  model: z.string().trim().min(1).optional(),
  baseUrl: z
    .url({ protocol: /^https?$/, error: 'Expected an address such as http://127.0.0.1:8080/v1' })
    .refine(
      holdsNoSecret,
      'The address is stored with the run, so it cannot hold a login or a query',
    )
    .optional(),
  apiKeyEnv: z
    .string()
    .regex(
      /^[A-Za-z_]\w{0,99}$/,
      'Expected the name of an environment variable, not the key itself',
    )
    .optional(),
};

const LLM_ONLY = ['model', 'baseUrl', 'apiKeyEnv', 'preset'] as const;

export const runRequestSchema = z
  .strictObject({
    name: runNameSchema,
    agent: z.enum(AGENT_NAMES),
    tasks: z.string().trim().min(1).default('all'),
    seed: z.int().default(0),
    concurrency: z.int().min(1).max(256).default(8),
    ...endpointFields,
    preset: z.enum(PRESETS).optional(),
  })
  .superRefine((request, context) => {
    const fault = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (request.agent === 'llm') {
      if (!request.model) fault('model', 'The llm agent needs a model');
      if (!request.baseUrl) fault('baseUrl', 'The llm agent needs the address of an endpoint');
    } else {
      for (const key of LLM_ONLY) if (request[key]) fault(key, 'Only the llm agent uses this');
    }
  });

export type RunRequest = z.output<typeof runRequestSchema>;
