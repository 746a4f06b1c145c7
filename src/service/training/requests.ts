/** What the Python package sends to `prism vector`. The two are released together, so this is no public protocol. */
import { z } from 'zod';
import { VARIABLE } from '../../authoring/vary-task';
import { FAMILIES } from '../../sim/task/tiers';

const MOST_THREADS = 64;

const whole = z.record(z.string(), z.unknown());

/** A selection, or one whole task. */
const taskChoice = z.union([z.string(), whole], 'Expected an id, a selection or a whole task');

const settingsSchema = z.strictObject({
  reward: z.enum(['success', 'clauses', 'steps_to_go']),
  teacher: z.enum(['oracle', 'expert']).nullable(),
  vary: z.array(z.enum(VARIABLE)),
  admissible: z.boolean(),
  text: z.boolean(),
});

/** What every episode of one process is played under. */
export type Settings = z.output<typeof settingsSchema>;

const slot = z.int().min(0);

const fresh = z.strictObject({ family: z.enum(FAMILIES), level: z.int().min(1) });
export type Fresh = z.output<typeof fresh>;

const listing = z.strictObject({ task: taskChoice, only: z.string().nullable() });
export type Listing = z.output<typeof listing>;

const reset = z.strictObject({
  slot,
  /** The task at a place in a listing, or a challenge task that is yet to be generated. */
  from: z.union([listing.extend({ place: z.int().min(0) }), fresh]),
  seed: z.int().min(0),
  /** The run to log it under, or null. */
  name: z.string().nullable(),
});
export type Reset = z.output<typeof reset>;

const savedSchema = z.strictObject({
  task: whole,
  actions: z.array(whole),
  stateHash: z.string(),
});

/** An episode as a pickle holds it. */
export type Saved = z.output<typeof savedSchema>;

const envelope = z.object({
  /** The slots whose environments are gone. */
  drop: z.array(slot).default([]),
});

export const requestSchema = z.discriminatedUnion('op', [
  envelope.extend({
    op: z.literal('open'),
    ...settingsSchema.shape,
    threads: z.int().min(1).max(MOST_THREADS),
    /** What an episode that is left after a step is logged as. */
    left: z.enum(['abandoned', 'cancelled']),
    /** Only checked here, so that a bad family is refused at once. */
    fresh: z.array(fresh),
    name: z.string().nullable(),
  }),
  envelope.extend({ op: z.literal('list'), ...listing.shape }),
  envelope.extend({
    op: z.literal('play'),
    resets: z.array(reset),
    steps: z.array(z.tuple([slot, whole])),
  }),
  envelope.extend({ op: z.literal('copy'), slots: z.array(z.tuple([slot, slot])) }),
  envelope.extend({ op: z.literal('save'), slots: z.array(slot) }),
  envelope.extend({ op: z.literal('load'), episodes: z.array(z.tuple([slot, savedSchema])) }),
  envelope.extend({ op: z.literal('render'), slots: z.array(slot) }),
  envelope.extend({ op: z.literal('drop') }),
  envelope.extend({ op: z.literal('close') }),
]);

export type VectorRequest = z.output<typeof requestSchema>;
