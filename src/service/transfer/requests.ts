import { z } from 'zod';
import { DATASET_FORMATS, datasetFields } from '../datasets/requests';

export const EXPORT_FORMATS = [
  'csv',
  'jsonl',
  'bundle',
  'html',
  'inspect',
  ...DATASET_FORMATS,
] as const;
export const EXPORT_TABLES = ['episodes', 'steps', 'tags', 'calls', 'unmet'] as const;

type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The formats that take each option, and what the others are told. */
const TAKEN_BY = {
  where: [
    ['csv', 'jsonl', ...DATASET_FORMATS],
    'Only csv, jsonl, sft, dpo and atif can hold a part of a run',
  ],
  table: [['csv', 'jsonl'], 'Only csv and jsonl have a choice of table'],
  only: [DATASET_FORMATS, 'Only sft, dpo and atif can keep to a selection of tasks'],
  design: [['sft', 'dpo'], "Only sft and dpo are written in a design's prompts"],
  like: [['sft', 'dpo'], "Only sft and dpo are written in another run's prompts"],
  corrections: [['sft'], 'Only sft can hold corrections'],
  whole: [['sft'], 'Only sft can hold a whole conversation in a row'],
} as const satisfies Record<string, readonly [readonly ExportFormat[], string]>;

export const exportRequestSchema = z
  .strictObject({
    /** Each is a run or a study. */
    runs: z.array(z.string().min(1)).min(1),
    format: z.enum(EXPORT_FORMATS),
    table: z.enum(EXPORT_TABLES).optional(),
    where: z.string().optional(),
    ...datasetFields,
  })
  .superRefine((request, context) => {
    for (const option of Object.keys(TAKEN_BY) as (keyof typeof TAKEN_BY)[]) {
      const [formats, message] = TAKEN_BY[option];
      if (request[option] && !formats.some((format) => format === request.format))
        context.addIssue({ code: 'custom', path: [option], message });
    }
  });

export type ExportRequest = z.output<typeof exportRequestSchema>;
export type ExportTable = (typeof EXPORT_TABLES)[number];
