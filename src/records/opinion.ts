import { z } from 'zod';

/** A model's reading of a failure. It is neither a suggestion nor a label, and counts in no chart. */
export interface Opinion {
  readonly model: string;
  readonly mode: string;
  readonly step: number | null;
  /** Never empty, and each of a step that the episode has. */
  readonly citations: readonly { readonly step: number; readonly text: string }[];
  readonly tokens: number | null;
  /** ISO 8601. */
  readonly createdAt: string;
}

export const storedOpinionsSchema = z.array(
  z.object({
    citations: z.array(z.object({ step: z.int(), text: z.string() })),
  }),
);
