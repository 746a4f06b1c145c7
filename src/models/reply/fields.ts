import { z } from 'zod';

/** Null where it is missing or unfit. The default spares the fault that `catch` would make of each missing field. */
export function orNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return schema.nullable().default(null).catch(null);
}

export const textOrNull = orNull(z.string());
