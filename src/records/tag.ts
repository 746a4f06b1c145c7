import { z } from 'zod';

export interface Label {
  readonly id: string;
  readonly episode: string;
  readonly mode: string;
  readonly step: number | null;
  /** The last step of a range. */
  readonly endStep: number | null;
  readonly note: string | null;
  readonly author: string;
  /** `blind` was given without sight of others', and `settled` ends a disagreement. Both belong to a `review`. */
  readonly kind: 'open' | 'blind' | 'settled';
  readonly review: string | null;
  /** ISO 8601. */
  readonly createdAt: string;
}

export const storedLabelsSchema = z.array(z.object({ kind: z.enum(['open', 'blind', 'settled']) }));
