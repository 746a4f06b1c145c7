/** How far an agent got with a clause, and the slip that stopped it there. */
import type { RefusalReason } from '../../sim/actions/refusal';

/** Where several fit a clause, the later one is its stage. */
export const CLAUSE_STAGES = [
  'never_reached',
  'never_uncovered',
  'never_seen',
  'never_tried',
  'wrong_object',
  'refused',
  'not_delivered',
  'wrong_place',
  'wrong_order',
  'undone',
] as const;
export type ClauseStage = (typeof CLAUSE_STAGES)[number];

/** How a challenge task alone can fail: its three outcomes, and never saying `done` or `cannot`. */
const ENDING_STAGES = ['false_done', 'false_cannot', 'rule_broken', 'never_ended'] as const;
export type EndingStage = (typeof ENDING_STAGES)[number];

/** All but the clause stages are only ever a blocker. */
export const STAGES = [...CLAUSE_STAGES, 'unreadable', 'out_of_steps', ...ENDING_STAGES] as const;
export type Stage = (typeof STAGES)[number];

/** What a clause passes through on its way to being met. One that moves nothing passes `taken` with `tried`. */
export const FUNNEL_LEVELS = ['reached', 'seen', 'tried', 'taken', 'delivered', 'kept'] as const;
export type FunnelLevel = (typeof FUNNEL_LEVELS)[number];

/** What the simulator knows of a slip beyond its stage. `docs/findings.md` defines each. */
export const DETAILS = [
  'named',
  'stopped',
  'implied',
  'not_faced',
  'too_far',
  'too_high',
  'too_low',
  'hidden',
  'twin',
  'whole',
  'wrong_verb',
  'destination_unseen',
  'destination_shut',
  'destination_seen',
  'floor',
  'on_top',
  'forbidden',
  'unchecked',
  'deadline',
  'dead_end',
  'by_event',
  'unasked',
  'needless_question',
  'obstacle_seen',
  'message',
  'before_message',
  'answer',
  'unfinished',
  'possible',
] as const;
export type Detail = (typeof DETAILS)[number];

export const CUES = [
  'rule',
  'obstacle',
  'answer',
  'side_effect',
  'message',
  'instruction',
] as const;

/** In a challenge task: what should have told the agent what to do, and when it could have known. */
export interface Cue {
  readonly cue: (typeof CUES)[number];
  /** Its place among the task's rules, obstacles, answers or events, from 1. */
  readonly cueNumber: number | null;
  readonly cueText: string | null;
  /** The objects that it turns on, as they stood. */
  readonly facts: string | null;
  /** The step after which all of it had been said or in view: 0 for the start, and null for never. */
  readonly knownAt: number | null;
  /** Where the facts that were never in view could be seen. */
  readonly lookIn: string | null;
}

export const INSTRUCTION_CUE: Cue = {
  cue: 'instruction',
  cueNumber: null,
  cueText: null,
  facts: null,
  knownAt: 0,
  lookIn: null,
};

/** Only a challenge task's slips have a cue. */
export interface Slip extends Partial<Cue> {
  readonly stage: Stage;
  /** 0 if the episode has no step. */
  readonly step: number;
  readonly clause: string | null;
  /** The object that the clause needs. */
  readonly object: string | null;
  /** For `refused`: the refusal's code. */
  readonly reason: RefusalReason | null;
  readonly detail: Detail | null;
  /** For `refused`, the action that was sent. Otherwise the one that the clause needs. */
  readonly verb: string | null;
  /** What the agent acted on instead, or the place where it put the object. */
  readonly other: string | null;
  /** Of `object`: its class, the class of the furniture that shut it in, and its room. */
  readonly class: string | null;
  readonly container: string | null;
  readonly room: string | null;
  /** For a challenge task's blocker: the step after which no arrangement kept the rules, unless something was moved again. */
  readonly deadEndAt?: number | null;
}

export const BLANK_SLIP: Slip = {
  stage: 'refused',
  step: 0,
  clause: null,
  object: null,
  reason: null,
  detail: null,
  verb: null,
  other: null,
  class: null,
  container: null,
  room: null,
};

export interface Loss extends Slip {
  /** The first level of the funnel that the clause did not pass. */
  readonly lostAt: FunnelLevel;
}

/** All that findings need of one scored episode. */
export interface EpisodeStages {
  /** Null for a success. */
  readonly blocker: Slip | null;
  /** One for each object that an unmet clause still needs. */
  readonly unmet: readonly Loss[];
  /** How many objects its clauses needed. */
  readonly needs: number;
  /** A failure's slips that cost it a clause, the blocker first. A success's that it recovered from. */
  readonly slips: readonly Slip[];
}

export function isEnding(stage: Stage): stage is EndingStage {
  return ENDING_STAGES.some((each) => each === stage);
}

/** A `never_` stage is something left undone. Every other is something that the agent did. */
export function isOmission({ stage }: Pick<Slip, 'stage'>): boolean {
  return stage.startsWith('never_');
}
