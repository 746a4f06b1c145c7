/** The three modes of the paper's Appendix I. */
export const FAILURE_MODES = [
  'semantic_hallucination',
  'exploratory_deadlock',
  'context_saturation',
] as const;
export type FailureMode = (typeof FAILURE_MODES)[number];

const FAILURE_MODE_GUIDE: Readonly<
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

/** What a label can say: a failure mode, or one of the two other answers. */
export interface Mode {
  readonly id: string;
  readonly name: string;
  readonly definition: string;
  readonly origin: 'paper' | 'answer' | 'user';
}

export const BUILT_IN_MODES: readonly Mode[] = [
  ...FAILURE_MODES.map((id): Mode => ({ id, ...FAILURE_MODE_GUIDE[id], origin: 'paper' })),
  {
    id: 'task_fault',
    name: 'The task is at fault',
    definition:
      'The wording misleads, or the goal refuses a reading that a reasonable person would accept.',
    origin: 'answer',
  },
  {
    id: 'none',
    name: 'None of these',
    definition: 'The episode was looked at, and no mode fits it.',
    origin: 'answer',
  },
];

interface Tag {
  readonly mode: string;
  readonly kind: 'open' | 'blind' | 'settled';
}

/** The modes that an episode counts under. A settled disagreement overrules all else. */
export function modesOf(labels: readonly Tag[]): string[] {
  const settled = labels.filter(({ kind }) => kind === 'settled');
  return [...new Set((settled.length > 0 ? settled : labels).map(({ mode }) => mode))];
}
