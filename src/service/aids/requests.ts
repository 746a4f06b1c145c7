import { z } from 'zod';
import { didYouMean } from '../../base/nearest-name';
import { AIDS, isAid, type Aid } from '../../sim/aids';
import { reference } from '../api/inputs';
import { rerunSettingsSchema } from '../attribution/requests';

const aidSchema = z
  .string()
  .transform((text) => text.trim().toLowerCase().replaceAll('-', '_'))
  .transform((text, context): readonly Aid[] => {
    if (text === 'all') return AIDS;
    if (isAid(text)) return [text];
    const hint =
      didYouMean(text, AIDS) || ` The aids are ${AIDS.join(', ')}, head_start:STEPS, or all.`;
    context.addIssue({ code: 'custom', message: `There is no aid "${text.slice(0, 60)}".${hint}` });
    return [];
  });

/** Which failures are rerun, and how. With neither `finding` nor `episodes`, it is all of them. */
export const aidChoiceSchema = z.strictObject({
  run: reference,
  aids: z
    .array(aidSchema)
    .min(1, 'Choose at least one aid.')
    .max(50)
    .transform((aids) => [...new Set(aids.flat())]),
  /** A finding's number. */
  finding: z.int().min(1).optional(),
  episodes: z.array(reference).min(1).optional(),
  /** For each aid and failure. The evidence comes from pooling failures, so one is usually enough. */
  repeats: z.int().min(1).max(100).default(1),
});

export type AidChoice = z.output<typeof aidChoiceSchema>;

export const aidRequestSchema = aidChoiceSchema.extend(rerunSettingsSchema.shape);

export type AidRequest = z.output<typeof aidRequestSchema>;
