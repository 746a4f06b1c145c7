import { z } from 'zod';
import { capFields, endpointFields, playFields } from '../../records/settings';
import { reference } from '../api/inputs';

export const DEFAULT_REPEATS = 5;

export const attributionRequestSchema = z.strictObject({
  run: reference,
  /** By default every failure of the run. */
  episodes: z.array(reference).min(1).optional(),
  /** For each arm. A failure that has fewer gets the rest. */
  repeats: z.int().min(1).max(100).default(DEFAULT_REPEATS),
  decisiveStep: z.boolean().default(true),
  concurrency: playFields.concurrency.unwrap().optional(),
  /** Where the run's model is served now. */
  baseUrl: endpointFields.baseUrl,
  apiKeyEnv: endpointFields.apiKeyEnv,
  price: endpointFields.price,
  ...capFields,
});

export type AttributionRequest = z.output<typeof attributionRequestSchema>;
