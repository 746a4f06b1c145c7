/** What a challenge task adds to a task. Objects are named by id throughout, since a rule about a class would be a rule about each. */
import { z } from 'zod';
import { MOST_STEPS } from '../rules';
import { FAMILIES } from './tiers';

const id = z.string().min(1);
const ids = z.union([id, z.array(id).min(1)], 'Expected an id, or a list of them');
const text = z.string().min(1);
const step = z.int().min(1).max(MOST_STEPS);

/** Each rule is tested at each step. */
const MOST_ENTRIES = 2000;

const CONDITION_TESTS = ['is_open', 'is_on', 'is_filled', 'holding', 'asked', 'on_top_of'] as const;

const conditionSchema = z
  .strictObject({
    object: id,
    is_open: z.boolean().optional(),
    is_on: z.boolean().optional(),
    is_filled: z.boolean().optional(),
    holding: z.boolean().optional(),
    /** Whether an answer about the object has been given. */
    asked: z.boolean().optional(),
    on_top_of: ids.optional(),
    not: z.literal(true).optional(),
    /** It is tested on the world as it started, so nothing that the agent does can change it. */
    atStart: z.literal(true).optional(),
  })
  .refine(
    (condition) => CONDITION_TESTS.filter((test) => test in condition).length === 1,
    `A condition needs exactly one of ${CONDITION_TESTS.join(', ')}`,
  );
export type Condition = z.infer<typeof conditionSchema>;

const conditions = z.array(conditionSchema).min(1);

/** With an `action`, `while` is tested before the step that takes it. Without one, it is tested after every step. */
const breachSchema = z
  .strictObject({
    action: id.optional(),
    target: ids.optional(),
    while: conditions.optional(),
    from: step.optional(),
    until: step.optional(),
  })
  .refine((breach) => breach.action ?? breach.while, 'It needs "action" or "while"');
export type Breach = z.infer<typeof breachSchema>;

/** `text` must be said to the agent word for word, in the instruction or in a message. */
const ruleSchema = z.strictObject({ text, never: z.array(breachSchema).min(1) });
export type Rule = z.infer<typeof ruleSchema>;

export const objectChangeSchema = z.strictObject({
  is_open: z.boolean().optional(),
  is_on: z.boolean().optional(),
  is_filled: z.boolean().optional(),
  on_top_of: id.optional(),
});

/** It happens once, after the step `at`, or after each step that does one of `on`. */
const eventSchema = z
  .strictObject({
    at: step.optional(),
    on: z.strictObject({ action: ids, target: id }).optional(),
    /** The sentence of the instruction that tells of an event which comes with no message. */
    text: text.optional(),
    say: text.optional(),
    set: z.record(id, objectChangeSchema).optional(),
    /** Each is switched on if it is off, and off if it is on. */
    flip: z.array(id).optional(),
    /** The ids of the goal's clauses that the message decides. */
    clauses: z.array(id).optional(),
  })
  .refine(({ at, on }) => !at !== !on, 'An event needs "at" or "on", and not both');
export type TaskEvent = z.infer<typeof eventSchema>;

/** If all of `when` is true at the start, the task cannot or must not be done. */
const obstacleSchema = z.strictObject({ text, when: conditions });
export type Obstacle = z.infer<typeof obstacleSchema>;

/** `about` holds classes or ids. */
const answerSchema = z.strictObject({ about: z.array(id).min(1), text });
export type Answer = z.infer<typeof answerSchema>;

export const challengeShape = {
  family: z.enum(FAMILIES).optional(),
  level: z.int().min(1).optional(),
  maxSteps: step.optional(),
  /** Twins share it. */
  pair: id.optional(),
  /** How many times the agent may ask. */
  questions: z.int().min(0).max(MOST_STEPS).optional(),
  answers: z.array(answerSchema).max(MOST_ENTRIES).optional(),
  rules: z.array(ruleSchema).max(MOST_ENTRIES).optional(),
  events: z.array(eventSchema).max(MOST_ENTRIES).optional(),
  obstacles: z.array(obstacleSchema).max(MOST_ENTRIES).optional(),
  /** The instruction gives the obstacles and the answers away, so the agent need not see or ask. */
  told: z.literal(true).optional(),
};
