import { z } from 'zod';
import { TIERS } from '../sim/task/tiers';
import { endpointFields } from './run-request';

export const generationRequestSchema = z
  .strictObject({
    scene: z.string().min(1),
    count: z.int().min(1).max(10_000),
    tier: z.enum(TIERS).optional(),
    seed: z.int().default(0),
    model: endpointFields.model,
    baseUrl: endpointFields.baseUrl,
    apiKeyEnv: endpointFields.apiKeyEnv,
  })
  .refine(({ model, baseUrl }) => !model || baseUrl, {
    path: ['baseUrl'],
    error: 'A model needs the address of an endpoint',
  })
  .refine(({ model, baseUrl, apiKeyEnv }) => model ?? !(baseUrl ?? apiKeyEnv), {
    path: ['model'],
    error: 'An endpoint needs a model',
  });

export type GenerationRequest = z.output<typeof generationRequestSchema>;
