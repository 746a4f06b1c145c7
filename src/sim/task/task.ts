import { z } from 'zod';
import { coordinate } from '../scene/scene-file';
import { challengeShape, objectChangeSchema } from './challenge';
import { SCENARIOS, TIERS } from './tiers';

const name = z.string().min(1);
const names = z.union([name, z.array(name).min(1)], 'Expected a class, an id, or a list of them');

export const PREDICATES = [
  'is_open',
  'is_on',
  'is_filled',
  'holding',
  'visited',
  'on_top_of',
  'inside',
] as const;

/** Clauses are checked against each other in pairs. An episode has too few steps for this many. */
const MOST_CLAUSES = 200;

/** Each is looked up among all the scene's names. */
const MOST_INITIAL_STATES = 2000;

export const clauseSchema = z.strictObject({
  id: name.optional(),
  object: names.optional(),
  room: name.optional(),
  count: z.union([z.int().min(1), z.literal('all')], 'Expected a whole number or "all"').optional(),
  same: name.optional(),
  after: z
    .array(name)
    .max(2 * MOST_CLAUSES)
    .optional(),
  ever: z.boolean().optional(),
  is_open: z.boolean().optional(),
  is_on: z.boolean().optional(),
  is_filled: z.boolean().optional(),
  holding: z.boolean().optional(),
  visited: z.literal(true).optional(),
  on_top_of: names.optional(),
  inside: names.optional(),
});
export type Clause = z.infer<typeof clauseSchema>;

/** A clause, or a choice between lists of clauses. One shape keeps a fault's path exact. */
const elementSchema = clauseSchema.extend({
  anyOf: z.array(z.array(clauseSchema).min(1)).min(1).optional(),
});
export type GoalElement = z.infer<typeof elementSchema>;

const poseSchema = z.strictObject({
  x: coordinate,
  z: coordinate,
  yaw: z.number().optional(),
  pitch: z.number().min(-90).max(90).optional(),
});

const commandSchema = z.strictObject({
  action: name,
  target: z.union([z.string(), z.number()]).nullish(),
});

const taskFields = z.strictObject({
  id: name,
  tier: z.enum(TIERS),
  scenario: z.int().min(1).max(SCENARIOS.length).optional(),
  apartment: name,
  instruction: name,
  explicit: name.optional(),
  need: name.optional(),
  verification: z.enum(['solver', 'human']).optional(),
  start: z.strictObject({ room: name.optional(), pose: poseSchema.optional() }).optional(),
  initialStates: z
    .record(name, objectChangeSchema)
    .refine(
      (states) => Object.keys(states).length <= MOST_INITIAL_STATES,
      'A task may set up 2,000 objects, and no more',
    )
    .optional(),
  goal: z
    .array(elementSchema)
    .min(1, 'A goal needs at least one clause')
    .refine(
      (goal) => goal.flatMap(({ anyOf }) => anyOf?.flat() ?? [null]).length <= MOST_CLAUSES,
      `A goal may have ${MOST_CLAUSES} clauses, and no more`,
    ),
  crossRoom: z.boolean().optional(),
  ...challengeShape,
  requiredActions: z.array(commandSchema).optional(),
});

const CHALLENGE_FIELDS = Object.keys(challengeShape) as (keyof typeof challengeShape)[];

export const taskSchema = taskFields.superRefine((task, context) => {
  const isChallenge = task.tier === 'challenge';
  const needed = isChallenge ? (['family', 'level', 'maxSteps'] as const) : (['scenario'] as const);
  const barred = isChallenge ? (['scenario'] as const) : CHALLENGE_FIELDS;
  const fault = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  for (const field of needed.filter((each) => task[each] === undefined))
    fault(field, `A task of the tier "${task.tier}" needs "${field}"`);
  for (const field of barred.filter((each) => task[each] !== undefined))
    fault(field, `A task of the tier "${task.tier}" has no "${field}"`);
});
export type Task = z.infer<typeof taskSchema>;
