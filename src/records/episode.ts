import { z } from 'zod';
import type { Edit, Intervention } from '../agents/intervention/intervention';
import { ARMS, CAUSES, type Arm, type Cause } from '../analysis/attribution/arms';
import { OUTCOMES, type Outcome } from '../analysis/outcome';
import { isAid, PLACEBO, type Aid } from '../sim/aids';
import { REPAIRS } from '../sim/repairs';
import { MOST_STEPS } from '../sim/rules';
import { FAMILIES, SCENARIO_NAMES, TIERS, type Family, type Tier } from '../sim/task/tiers';
import { count, dollars, jsonColumn, stepNumber } from './column';

export interface NewEpisode {
  readonly run: string;
  readonly task: string;
  readonly taskHash: string;
  readonly tier: Tier;
  readonly scenario: number;
  /** Null but for a challenge task. Twins share a pair. */
  readonly family: Family | null;
  readonly level: number | null;
  readonly pair: string | null;
  /** Null where the run's limit holds. */
  readonly stepLimit: number | null;
  readonly instruction: string;
  readonly apartment: string;
  readonly crossRoom: 0 | 1;
  /** The length of the task's plan. */
  readonly planSteps: number;
  /** In US dollars. Null if any answered call's is unknown. */
  readonly cost: number | null;
  /** The hashes of its frozen scene, and of its task with its start. */
  readonly scene: string;
  readonly setup: string;
}

/** How an episode stands after its latest step. Null before the first, and in files of format 2. */
export interface GoalStatus {
  /** The share of the goal that is met, leaving out what was true from the start. */
  readonly goalShare: number | null;
  /** How many changes of state the goal had no use for. */
  readonly sideEffects: number | null;
}

export interface EpisodeRow extends NewEpisode, GoalStatus {
  readonly id: string;
  readonly repeat: number;
  /** For a fork: the episode that it branched from, and the first step that it played itself. */
  readonly parent: string | null;
  readonly forkStep: number | null;
  /** JSON: what a fork changed. */
  readonly fork: string | null;
  /** JSON: the suggested modes of a failure. */
  readonly suggestions: string;
  /** What attribution found, if it is done. */
  readonly cause: Cause | null;
  readonly outcome: Outcome;
  readonly error: string | null;
  readonly steps: number;
  readonly refusals: number;
  readonly tokens: number | null;
}

/** What a fork changed. */
export interface Fork extends Pick<Intervention, 'repairs' | 'wording'> {
  /** The run of the episode that its line began with. */
  readonly home: string;
  /** The change, in a few words. */
  readonly title: string;
  /** For its first step only. */
  readonly edit?: Edit | undefined;
  /** How many steps someone else took, of which its agent is told nothing. */
  readonly foreign?: number | undefined;
  /** For an attribution's rerun. */
  readonly arm?: Arm | undefined;
  /** For an aided rerun, which has a task of its own, and may be one of several parts. */
  readonly aid?: Aid | typeof PLACEBO | undefined;
  readonly part?: number | undefined;
  readonly parts?: number | undefined;
}

export function forkOf({ fork }: Pick<EpisodeRow, 'fork'>): Fork | null {
  return fork === null ? null : (JSON.parse(fork) as Fork);
}

/** Attribution made it, with a repair or an aid. */
export function isRerun(episode: Pick<EpisodeRow, 'fork'>): boolean {
  const { arm, aid } = forkOf(episode) ?? {};
  return (arm ?? aid) !== undefined;
}

export const storedEpisodeSchema = z.object({
  id: z.uuid(),
  tier: z.enum(TIERS),
  scenario: z.int().min(1).max(SCENARIO_NAMES.length),
  family: z.enum(FAMILIES).nullable(),
  level: z.int().min(1).nullable(),
  stepLimit: z.int().min(1).max(MOST_STEPS).nullable(),
  repeat: count,
  forkStep: stepNumber.nullable(),
  planSteps: count,
  refusals: count,
  tokens: count.nullable(),
  cost: dollars.nullable(),
  goalShare: z.number().min(0).max(1).nullable(),
  outcome: z.enum(OUTCOMES),
  cause: z.enum(CAUSES).nullable(),
  suggestions: jsonColumn(z.array(z.object({ mode: z.string(), step: z.int().nullable() }))),
  fork: jsonColumn(
    z
      .object({
        title: z.string(),
        arm: z.enum(ARMS).optional(),
        aid: z
          .string()
          .refine((aid) => aid === PLACEBO || isAid(aid), 'There is no such aid')
          .optional(),
        part: count.optional(),
        parts: count.optional(),
        wording: count.optional(),
        foreign: count.optional(),
        edit: z
          .object({
            summary: z.string().optional(),
            targetRoom: z.string().optional(),
            command: z
              .object({
                action: z.string().nullable(),
                target: z.union([z.string(), z.number(), z.null()]),
              })
              .optional(),
          })
          .optional(),
        repairs: z.array(z.enum(REPAIRS)).optional(),
      })
      .nullable(),
  ),
});

export const storedRerunPlanSchema = jsonColumn(
  z.object({
    steps: count.max(1000),
    known: z.enum(['format', 'budget']).nullable(),
    isExact: z.boolean(),
    findsStep: z.boolean(),
    repeats: z.int().min(1).max(100),
    skipped: z.partialRecord(z.enum(ARMS), z.string()),
    together: z.array(z.enum(REPAIRS)).max(REPAIRS.length),
  }),
).optional();

export const storedStepsToGoSchema = z.array(count.nullable()).max(1001);
