/** What can be put right from outside an agent, at every step. `agents` makes the repairs, and `analysis` weighs them. */
export const REPAIRS = ['perception', 'intent', 'memory', 'room'] as const;
export type Repair = (typeof REPAIRS)[number];
