import { z } from 'zod';

export const EXPORT_FORMATS = ['csv', 'jsonl', 'bundle', 'html', 'inspect'] as const;
export const EXPORT_TABLES = ['episodes', 'steps', 'tags', 'calls', 'unmet'] as const;

export const exportRequestSchema = z
  .strictObject({
    /** Each is a run or a study. */
    runs: z.array(z.string().min(1)).min(1),
    format: z.enum(EXPORT_FORMATS),
    table: z.enum(EXPORT_TABLES).optional(),
    where: z.string().optional(),
  })
  .refine(({ format, where }) => !where || format === 'csv' || format === 'jsonl', {
    path: ['where'],
    error: 'Only csv and jsonl can hold a part of a run',
  })
  .refine(({ format, table }) => !table || format === 'csv' || format === 'jsonl', {
    path: ['table'],
    error: 'Only csv and jsonl have a choice of table',
  });

export type ExportRequest = z.output<typeof exportRequestSchema>;
export type ExportTable = (typeof EXPORT_TABLES)[number];
