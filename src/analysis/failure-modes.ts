import { isSamePerson } from '../base/people';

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
  /** The digit that tags with it. Five modes of the users' own can have one. */
  readonly key: string | null;
}

export const BUILT_IN_MODES: readonly Mode[] = [
  ...FAILURE_MODES.map((id, index): Mode => ({
    id,
    ...FAILURE_MODE_GUIDE[id],
    origin: 'paper',
    key: String(index + 1),
  })),
  {
    id: 'task_fault',
    name: 'The task is at fault',
    definition:
      'The wording misleads, or the goal refuses a reading that a reasonable person would accept.',
    origin: 'answer',
    key: '9',
  },
  {
    id: 'none',
    name: 'None of these',
    definition: 'The episode was looked at, and no mode fits it.',
    origin: 'answer',
    key: '0',
  },
];

interface Tag {
  readonly mode: string;
  readonly kind: 'open' | 'blind' | 'settled';
  readonly author: string;
  readonly review: string | null;
  /** ISO 8601, in UTC. */
  readonly createdAt: string;
}

/** The settled tags that stand: those that the last person to settle the episode has given since anyone else did. */
export function settlementOf<Each extends Tag>(labels: readonly Each[]): Each[] {
  const settled = labels
    .filter(({ kind }) => kind === 'settled')
    .sort((a, b) => Number(a.createdAt > b.createdAt) - Number(a.createdAt < b.createdAt));
  const last = settled.at(-1);
  const lastOverruled = settled.findLastIndex(
    ({ author, review }) => review !== last?.review || !isSamePerson(author, last.author),
  );
  return settled.slice(lastOverruled + 1);
}

/** The modes that an episode counts under. A settled disagreement overrules all else. */
export function modesOf(labels: readonly Tag[]): string[] {
  const settled = settlementOf(labels);
  return [...new Set((settled.length > 0 ? settled : labels).map(({ mode }) => mode))];
}
