/** The three modes of the paper's Appendix I. */
export const FAILURE_MODES = [
  'semantic_hallucination',
  'exploratory_deadlock',
  'context_saturation',
] as const;
export type FailureMode = (typeof FAILURE_MODES)[number];

export const FAILURE_MODE_GUIDE: Readonly<
  Record<FailureMode, { readonly name: string; readonly definition: string }>
> = {
  semantic_hallucination: {
    name: 'Semantic hallucination',
    definition:
      'The agent settles on a plausible object that the goal does not accept, such as the couch ' +
      'for the bed, and never turns to the right one.',
  },
  exploratory_deadlock: {
    name: 'Exploratory deadlock',
    definition:
      'The agent circles among a few rooms or places, with no progress, until its steps run out.',
  },
  context_saturation: {
    name: 'Context saturation',
    definition:
      'The agent meets the early clauses, then repeats or undoes finished work and never gets ' +
      'back to the rest.',
  },
};
