/**
 * The repairs that can be applied to an agent at every step. `agents` implements them, and
 * `analysis` compares their results.
 */
export const REPAIRS = ['perception', 'intent', 'memory', 'room'] as const;
export type Repair = (typeof REPAIRS)[number];
