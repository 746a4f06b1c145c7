import { z } from 'zod';
import { endpointShape } from '../../models/settings';
import { FAMILIES, PAPER_TIERS } from '../../sim/task/tiers';
import { reference, signedNote } from '../api/inputs';

export const generationRequestSchema = z
  .strictObject({
    scene: z.string().min(1).optional(),
    family: z.enum(FAMILIES).optional(),
    level: z.int().min(1).optional(),
    count: z.int().min(1).max(10_000),
    tier: z.enum(PAPER_TIERS).optional(),
    seed: z.int().default(0),
    model: endpointShape.model,
    baseUrl: endpointShape.baseUrl,
    apiKeyEnv: endpointShape.apiKeyEnv,
  })
  .refine(({ scene, family }) => scene ?? family, {
    path: ['scene'],
    error: 'Give a scene, or a family of challenge tasks',
  })
  .refine(({ family, level }) => family ?? !level, {
    path: ['family'],
    error: 'A level needs a family',
  })
  .refine(({ family, tier, model }) => !family || !(tier ?? model), {
    path: ['family'],
    error: 'Challenge tasks are made by rules, so they take no tier and no model',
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

export const verdictRequestSchema = z
  .strictObject({
    task: reference,
    /** The version that was judged. A verdict on any other than the newest is refused. */
    version: z.int().min(1).optional(),
    decision: z.enum(['accept', 'revise', 'discard']),
    executable: z.boolean().optional(),
    clear: z.boolean().optional(),
    reachable: z.boolean().optional(),
    /** The corrected task. It is proved, and then waits for a verdict of its own. */
    revision: z.unknown().optional(),
    ...signedNote,
  })
  .refine(
    ({ decision, executable, clear, reachable }) =>
      decision !== 'accept' || ![executable, clear, reachable].includes(false),
    'A task that fails a check cannot be accepted. Revise or discard it.',
  )
  .refine(({ decision, revision }) => decision === 'revise' || revision === undefined, {
    path: ['revision'],
    error: 'Only "revise" takes a revision.',
  });

export type VerdictRequest = z.infer<typeof verdictRequestSchema>;
