import { z } from 'zod';
import { messageOf } from '../../base/errors';

export interface Issue {
  /** The request's field that is at fault, if one is. */
  readonly field: string | undefined;
  readonly message: string;
}

const refusalSchema = z.object({
  code: z.literal('BAD_REQUEST'),
  data: z.object({
    issues: z.array(z.object({ path: z.array(z.unknown()), message: z.string() })),
  }),
});

/** Why the API refused a request. Nothing, if the error is not the request's fault. */
export function issuesOf(error: unknown): Issue[] {
  return (refusalSchema.safeParse(error).data?.data.issues ?? []).map(
    ({ path: [field], message }) => ({
      field: typeof field === 'string' ? field : undefined,
      message,
    }),
  );
}

export function explainError(error: unknown): string {
  return (
    issuesOf(error)
      .map(({ message }) => message)
      .join('\n') || messageOf(error)
  );
}
