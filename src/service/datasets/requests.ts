import { z } from 'zod';

export const DATASET_FORMATS = ['sft', 'dpo', 'atif'] as const;

export const datasetFields = {
  /** A selection of tasks. Their variations count as they do. */
  only: z.string().min(1).optional(),
  /** Whose prompts are written: a design's, or a run's as it froze them. */
  design: z.string().min(1).optional(),
  like: z.string().min(1).optional(),
  corrections: z.boolean().optional(),
  /** Replies that continue one conversation share a row. */
  whole: z.boolean().optional(),
};

export type DatasetOptions = z.output<z.ZodObject<typeof datasetFields>> & {
  readonly where?: string | undefined;
};
