/** The arms under which a failure is rerun, and the causes that can be concluded from them. */
import { REPAIRS, type Repair } from '../../sim/repairs';

export const ARMS = ['placebo', ...REPAIRS, 'all'] as const;
export type Arm = (typeof ARMS)[number];

export const ARM_NAMES: Readonly<Record<Arm, string>> = {
  placebo: 'Placebo',
  perception: 'Oracle perception',
  intent: 'Explicit wording',
  memory: 'True summary',
  room: 'Right target room',
  all: 'All repairs',
};

export const CAUSES = [
  ...REPAIRS,
  'several',
  'planning',
  'format',
  'context',
  'chance',
  'budget',
  'undetermined',
] as const;
export type Cause = (typeof CAUSES)[number];

export const CAUSE_GUIDE: Readonly<Record<Cause, { readonly name: string; readonly why: string }>> =
  {
    perception: { name: 'Perception', why: 'Oracle perception rescues it.' },
    intent: { name: 'Intent', why: "The task's explicit wording rescues it." },
    memory: { name: 'Memory', why: 'A true summary of what it saw and did rescues it.' },
    room: {
      name: 'Room prediction',
      why: 'The right target room rescues it. It may have chosen the room for the wrong object.',
    },
    several: { name: 'Several causes', why: 'No one repair accounts for the rescues.' },
    planning: {
      name: 'Planning',
      why: 'It fails with every repair that applies, though the solver can win.',
    },
    format: { name: 'Format', why: 'It was lost to replies that could not be read.' },
    context: {
      name: 'Context overflow',
      why: "Its prompts outgrow the model's context, with the repairs too.",
    },
    chance: { name: 'Chance', why: 'The same prompts in other words often succeed.' },
    budget: { name: 'Step limit', why: 'Even the solver needs more steps than the limit gives.' },
    undetermined: {
      name: 'Undetermined',
      why: 'No repair was shown to rescue it. If any applies, more repeats may settle it.',
    },
  };

/** How one failure is to be rerun. */
export interface RerunPlan {
  /** The number of steps that the failed episode took. */
  readonly steps: number;
  /** A cause that needs no rerun. */
  readonly known: 'format' | 'budget' | null;
  /** Why each arm that would change nothing is left out. */
  readonly skipped: Readonly<Partial<Record<Arm, string>>>;
  /**
   * The repairs of the arm `all`. It may include one that is skipped alone, since another repair
   * can make it matter.
   */
  readonly together: readonly Repair[];
  /** The agent is deterministic, so one rerun of each arm is enough. */
  readonly isExact: boolean;
  readonly repeats: number;
  readonly findsStep: boolean;
}

export interface Rerun {
  readonly arm: Arm;
  /** The first step that is played anew. */
  readonly step: number;
  /** Which repeat this is, from 1. */
  readonly draw: number;
}

export interface RerunResult extends Rerun {
  /** Null until it is scored. */
  readonly rescued: boolean | null;
  /** A prompt outgrew the model's context. */
  readonly overflowed?: boolean;
}

export function armsOf({ known, skipped }: RerunPlan): Arm[] {
  return known ? [] : ARMS.filter((arm) => !skipped[arm]);
}

export function repairsOf({ together }: RerunPlan, arm: Arm): readonly Repair[] {
  return arm === 'all' ? together : REPAIRS.filter((repair) => repair === arm);
}

/** Such as "of 41 failures: 22 memory, 11 intent, 8 not attributed". */
export function tallyCauses(causes: readonly (Cause | null)[]): string {
  const counted = [...Map.groupBy(causes, (cause) => cause)]
    .sort(
      ([a, ofA], [b, ofB]) => Number(a === null) - Number(b === null) || ofB.length - ofA.length,
    )
    .map(
      ([cause, { length }]) =>
        `${length} ${cause ? CAUSE_GUIDE[cause].name.toLowerCase() : 'not attributed'}`,
    );
  return `of ${causes.length} failure${causes.length === 1 ? '' : 's'}: ${counted.join(', ') || 'none'}`;
}
