import { z } from 'zod';

export const EXPORT_FORMATS = ['csv', 'jsonl', 'bundle', 'html', 'inspect'] as const;
export const EXPORT_TABLES = ['episodes', 'steps', 'tags', 'calls'] as const;

export const exportRequestSchema = z
  .strictObject({
    /** Each is a run or a study. */
    runs: z.array(z.string().min(1)).min(1),
    format: z.enum(EXPORT_FORMATS),
    table: z.enum(EXPORT_TABLES).optional(),
  })
  .refine(({ format, table }) => !table || format === 'csv' || format === 'jsonl', {
    path: ['table'],
    error: 'Only csv and jsonl have a choice of table',
  });

export type ExportRequest = z.output<typeof exportRequestSchema>;
export type ExportTable = (typeof EXPORT_TABLES)[number];

/** Inspect lists a JSON log, and reads its samples, only if the file's name begins with a timestamp. */
export function isInspectFileName(name: string): boolean {
  return /^\d{4}-\d\d-\d\dT\d\d[:-]\d\d[:-]\d\d.*\.json$/.test(name);
}

export function inspectFileName({ id, createdAt }: { id: string; createdAt: string }): string {
  return `${createdAt.slice(0, 19).replaceAll(':', '-')}_prism_${id.slice(0, 8)}.json`;
}
