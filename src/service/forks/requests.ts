import { z } from 'zod';
import { PRESETS } from '../../agents/llm/presets';
import { AGENT_NAMES } from '../../agents/names';
import { capFields, endpointFields, modelFields, ownProbeFields, playFields } from '../run-request';

const reference = z.string().min(1);

export const forkRequestSchema = z.strictObject({
  episode: reference,
  /** The first step that is played anew. */
  step: z.int().min(1),
  /** By default the parent's. A `human` fork waits to be played by hand. */
  agent: z.enum([...AGENT_NAMES, 'human']).optional(),
  summary: z.string().max(20_000).optional(),
  targetRoom: z.string().trim().min(1).max(200).optional(),
  action: z.string().trim().min(1).max(100).optional(),
  target: z.union([z.string().max(200), z.number()]).optional(),
  preset: z.enum(PRESETS).optional(),
  ...ownProbeFields,
  ...modelFields,
  ...capFields,
});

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

export type ForkRequest = z.output<typeof forkRequestSchema>;
export type AttributionRequest = z.output<typeof attributionRequestSchema>;
export type ForkChanges = Omit<ForkRequest, 'episode' | 'step' | 'agent'>;
