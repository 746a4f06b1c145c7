import { z } from 'zod';
import { runNameSchema } from '../../records/settings/table';
import { reference, signedNote } from '../api/inputs';

export const labelRequestSchema = z
  .strictObject({
    episode: reference,
    mode: reference,
    step: z.int().min(1).optional(),
    endStep: z.int().min(1).optional(),
    kind: z.enum(['open', 'blind', 'settled']).optional(),
    review: reference.optional(),
    ...signedNote,
  })
  .refine(({ step = Infinity, endStep = Infinity }) => step <= endStep, {
    path: ['endStep'],
    error: 'A range needs a first step that is not after its last',
  })
  .refine(({ kind = 'open', review }) => (kind === 'open') === (review === undefined), {
    path: ['review'],
    error: 'A blind or settled label names its review, and no other does',
  });

export const modeRequestSchema = z.strictObject({
  id: reference.optional(),
  name: z.string().trim().min(1, 'A mode needs a name').max(60),
  definition: z
    .string()
    .trim()
    .min(1, 'Say what the evidence for it is, so that others can use it')
    .max(1000),
});

export const reviewRequestSchema = z.strictObject({
  name: runNameSchema,
  runs: z.array(reference).min(1, 'Choose at least one run'),
  size: z.int().min(1).max(10_000),
  seed: z.int().default(0),
});

export type LabelRequest = z.infer<typeof labelRequestSchema>;
export type ModeRequest = z.infer<typeof modeRequestSchema>;
export type ReviewRequest = z.infer<typeof reviewRequestSchema>;
