/** The kinds of value that columns hold. A record is checked when it comes from another database. */
import { z } from 'zod';
import { isLargerThan } from '../base/json-size';

export const count = z.int().min(0);

export const stepNumber = z.int().min(1).max(1001);

export const dollars = z.number().min(0).max(1e15);

/** A field that no shape knows is passed on as it is, and must not overflow the stack when it is written out. */
export const DEEPEST = { depth: 500 } as const;

const modest = z
  .unknown()
  .refine(
    (value) => !isLargerThan(value, { ...DEEPEST, values: 100_000 }),
    'It is too large or too deeply nested',
  );

export function jsonColumn<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((text) => JSON.parse(String(text)) as unknown, modest.pipe(schema));
}
