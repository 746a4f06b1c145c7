import { z } from 'zod';
import { endpointShape } from '../../models/settings';
import { capShape, episodeShape } from '../../records/settings/schema';
import { reference } from '../api/inputs';

export const DEFAULT_REPEATS = 5;

export const rerunSettingsSchema = z.strictObject({
  concurrency: episodeShape.concurrency.unwrap().optional(),
  /** Where the run's model is served now. */
  baseUrl: endpointShape.baseUrl,
  apiKeyEnv: endpointShape.apiKeyEnv,
  price: endpointShape.price,
  ...capShape,
});

export type RerunSettings = z.output<typeof rerunSettingsSchema>;

export const attributionRequestSchema = rerunSettingsSchema.extend({
  run: reference,
  /** By default every failure of the run. */
  episodes: z.array(reference).min(1).optional(),
  /** For each arm. A failure that has fewer gets the rest. By default as many as the run's earlier reruns have. */
  repeats: z.int().min(1).max(100).optional(),
  decisiveStep: z.boolean().default(true),
});

export type AttributionRequest = z.output<typeof attributionRequestSchema>;
