/** What a run was started with, as it is stored. */
import { z } from 'zod';
import { PRESETS } from '../agents/llm/presets';
import { AGENT_NAMES } from '../agents/names';
import type { AgentChoice } from '../agents/player';
import { PROFILE_NAMES, REPLY_FORMATS } from '../models/endpoint';
import type { Limits } from '../sim/rules';
import { jsonColumn } from './column';
import { addressSchema, playFields, runNameSchema } from './settings';

/** The agents that play from outside the service: through the agent protocol, and by hand. */
export const EXTERNAL = 'external';
export const HUMAN = 'human';

export type UnversionedConfig = (
  AgentChoice | { readonly agent: typeof EXTERNAL } | { readonly agent: typeof HUMAN }
) &
  Pick<AgentChoice, 'own'> & {
    readonly limits: Limits;
    /** The selection, as it was given. */
    readonly tasks: string | null;
    readonly seed: number | null;
    readonly concurrency: number | null;
    readonly repeats: number;
    /** For a study's cell: the hash of what was asked for, by which the study knows it again. */
    readonly cell?: string;
    readonly shards?: Shards | undefined;
    /** It holds the reruns of its origin's failures. */
    readonly isAttribution?: boolean;
  };

export type RunConfig = UnversionedConfig & { readonly version: string };

export function configOf(run: Pick<RunRow, 'config'>): RunConfig {
  return JSON.parse(run.config) as RunConfig;
}

export interface RunRow {
  readonly id: string;
  readonly name: string;
  readonly agent: string;
  readonly sample: 0 | 1;
  readonly rulesVersion: number;
  /** JSON: all that the run was started with. */
  readonly config: string;
  readonly createdAt: string;
  /** The name of the study that it is a cell of. */
  readonly study: string | null;
  readonly note: string | null;
  /** For a run that holds forks: the run of their parents. */
  readonly origin: string | null;
  /** It was imported, and the user has not allowed the addresses and the code that it names. */
  readonly untrusted: 0 | 1;
}

/** With a `model`, the text names who served it. Without one, it is a warning. */
export interface RunNotice {
  readonly model: string;
  readonly text: string;
}

export interface Shards {
  /** The hash of what decides the whole run's results, by which its parts know each other. */
  readonly of: string;
  readonly count: number;
  /** The parts that this run holds, from 1. */
  readonly held: readonly number[];
}

const texts = z.array(z.string());

function byProbe(schema: z.ZodType): z.ZodType {
  return z.object({ perception: schema.optional(), memory: schema, planning: schema });
}

const endpoint = z.object({
  profile: z.enum(PROFILE_NAMES),
  baseUrl: addressSchema,
  apiKeyEnv: z.string().nullable(),
  model: z.string(),
  provider: texts.nullable(),
  price: z.object({ prompt: z.number(), reply: z.number() }).nullable(),
  temperature: z.number(),
  maxTokens: z.number(),
  reasoningEffort: z.string().nullable(),
  replyFormat: z.enum(REPLY_FORMATS),
  attempts: z.number(),
  timeoutSeconds: z.number(),
  contextTokens: z.number().nullable(),
});

const config = z
  .object({
    agent: z.enum([...AGENT_NAMES, EXTERNAL, HUMAN]),
    limits: z.object({ maxSteps: playFields.maxSteps.unwrap(), range: playFields.range.unwrap() }),
    tasks: z.string().nullable(),
    seed: z.number().nullable(),
    concurrency: z.number().nullable(),
    repeats: z.number(),
    version: z.string(),
    llm: z
      .object({
        preset: z.enum(PRESETS),
        historyWindow: z.number(),
        cache: z.boolean(),
        endpoints: byProbe(endpoint),
        templates: byProbe(z.object({ system: z.string(), user: z.string() })),
      })
      .optional(),
    own: z
      .record(
        z.string(),
        z.object({ file: z.string(), name: z.string().nullable(), hash: z.string() }),
      )
      .optional(),
    shards: z
      .object({ of: z.string(), count: z.int().min(1).max(10_000), held: z.array(z.int()) })
      .optional(),
  })
  .refine(({ agent, llm }) => agent !== 'llm' || llm, 'A run of the llm agent has no settings');

export const runShape = z
  .object({
    id: z.uuid(),
    name: runNameSchema,
    agent: z.string(),
    createdAt: z.iso.datetime(),
    config: jsonColumn(config),
  })
  .refine(({ agent, config: frozen }) => agent === frozen.agent, 'A run names two agents');
