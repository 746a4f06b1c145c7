/** In the order in which they are tested. */
export const REFUSAL_REASONS = [
  'malformed',
  'unknown_action',
  'unknown_target',
  'not_visible',
  'wrong_affordance',
  'out_of_range',
  'hands_full',
  'hands_empty',
  'wrong_state',
  'no_source',
  'no_space',
  'blocked',
  'no_questions',
] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

export interface Refusal {
  readonly reason: RefusalReason;
  readonly message: string;
}
