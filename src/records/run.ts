/** A run's row, and its spec: all that it froze when it began. */
import { z } from 'zod';
import type { AgentSpec } from '../agents/design';
import { DESIGN_NAMES, designOf, type DesignName } from '../agents/registry';
import { mapValues, without } from '../base/objects';
import { storedSchema } from '../base/setting';
import { ENDPOINT_SETTINGS, REQUEST_SETTINGS } from '../models/settings';
import { FAMILIES } from '../sim/task/tiers';
import { jsonColumn } from './column';
import { ADAPTIVE_SETTINGS } from './settings/adaptive';
import { EPISODE_SETTINGS, runNameSchema } from './settings/table';

export interface RunRow {
  readonly id: string;
  readonly name: string;
  readonly agent: string;
  readonly sample: 0 | 1;
  readonly rulesVersion: number;
  /** JSON: the spec's stored form. Read it with `specOf`. */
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

/** With a `model`, the text names who served it. Without one, it is a warning. See also `LOOK`. */
export interface RunNotice {
  readonly model: string;
  readonly text: string;
}

const shardsSchema = z.object({
  /** The whole run's fingerprint. */
  of: z.string(),
  count: z.int().min(1).max(10_000),
  /** The parts that this run holds, from 1. */
  held: z.array(z.int()),
});

export type Shards = z.output<typeof shardsSchema>;

/** Another run, with the name that it had at the time. */
const otherRunSchema = z.object({ id: z.uuid(), name: runNameSchema });

/** The selection is kept here too, since an outside agent's run has none of its own. */
const failuresOfSchema = otherRunSchema.extend({
  tasks: z.string(),
  only: z.string().optional(),
  isPlacebo: z.literal(true).optional(),
});

export type FailuresOf = z.output<typeof failuresOfSchema>;

const adaptiveSchema = z.object({
  families: z.array(z.enum(FAMILIES)).max(FAMILIES.length),
  /** The most episodes of each family. */
  budget: ADAPTIVE_SETTINGS.budget.schema,
  /** The highest level that could be generated, for each family that has met it. */
  tops: z.partialRecord(z.enum(FAMILIES), z.int().min(0)),
});

export type Adaptive = z.output<typeof adaptiveSchema>;

/** What a spec holds besides its agent. */
const playSchema = z.object({
  limits: z.object({
    maxSteps: EPISODE_SETTINGS.maxSteps.schema,
    range: EPISODE_SETTINGS.range.schema,
  }),
  /** Present if some of its tasks have a step limit of their own. */
  taskLimits: z.enum(['kept', 'overridden']).optional(),
  /** The selection, as it was given. */
  tasks: z.string().nullable(),
  only: z.string().optional(),
  /** The run whose failures the selection kept to. */
  failuresOf: failuresOfSchema.optional(),
  /** The run whose actions it holds, judged by newer tasks. */
  rescoredFrom: otherRunSchema.optional(),
  seed: z.number().nullable(),
  concurrency: z.number().nullable(),
  repeats: z.number(),
  /** For a study's cell: its fingerprint. */
  cell: z.string().optional(),
  shards: shardsSchema.optional(),
  /** It makes its own tasks, at levels that its outcomes choose. */
  adaptive: adaptiveSchema.optional(),
  /** It holds the reruns of its origin's failures. */
  isAttribution: z.boolean().optional(),
  /** It holds the aided reruns of its origin's failures. */
  isAided: z.boolean().optional(),
  /** Of the workbench. */
  version: z.string(),
});

export type RunSpec = AgentSpec & Readonly<z.output<typeof playSchema>>;

type Frozen = AgentSpec['options'] & Partial<Pick<AgentSpec, 'endpoints' | 'templates'>>;

/** A design's options, endpoints and templates stand together under its name, if it has any. */
export function storedAgent({ agent, options, endpoints, templates, own }: AgentSpec): object {
  const isEmpty = Object.keys({ ...options, ...endpoints }).length === 0;
  return { agent, ...(!isEmpty && { [agent]: { ...options, endpoints, templates } }), own };
}

export function storedSpec(spec: RunSpec): string {
  return JSON.stringify({
    ...storedAgent(spec),
    ...without(spec, ['options', 'endpoints', 'templates']),
  });
}

export function specOf({ config }: Pick<RunRow, 'config'>): RunSpec {
  const stored = JSON.parse(config) as RunSpec & Partial<Record<string, Frozen>>;
  const { endpoints = {}, templates = {}, ...options } = stored[stored.agent] ?? {};
  return { ...without(stored, [stored.agent]), options, endpoints, templates };
}

/** A run of forks may have copied its origin's spec, and neither of these is true of it. */
export function failuresOf(run: RunRow): FailuresOf | undefined {
  return run.origin === null ? specOf(run).failuresOf : undefined;
}

export function rescoredFrom(run: RunRow): RunSpec['rescoredFrom'] {
  return run.origin === null ? specOf(run).rescoredFrom : undefined;
}

/** A run of forks or a rescored one may have copied the spec, and makes no tasks. */
export function adaptiveOf(run: RunRow): Adaptive | undefined {
  return run.origin === null && !rescoredFrom(run) ? specOf(run).adaptive : undefined;
}

/** For an agent that has no settings, such as a person. */
export function bareAgent(agent: DesignName): AgentSpec {
  return { agent, options: {}, endpoints: {}, templates: {} };
}

const endpointSchema = storedSchema({ ...ENDPOINT_SETTINGS, ...REQUEST_SETTINGS })
  .extend({ contextTokens: z.number().nullable() })
  .required({ model: true, profile: true, baseUrl: true, maxTokens: true });

function frozenSchema(agent: string): z.ZodType {
  const { settings = {}, roles = {} } = designOf({ agent });
  if (Object.keys({ ...settings, ...roles }).length === 0) return z.undefined().optional();
  const byRole = (schema: z.ZodType): z.ZodType =>
    z.strictObject(mapValues(roles, ({ usedWith }) => (usedWith ? schema.optional() : schema)));
  return storedSchema(settings).extend({
    endpoints: byRole(endpointSchema),
    templates: byRole(z.object({ system: z.string(), user: z.string() })),
  });
}

const storedSpecSchema = playSchema
  .extend({
    agent: z.enum(DESIGN_NAMES),
    own: z
      .record(
        z.string(),
        z.object({ file: z.string(), name: z.string().nullable(), hash: z.string() }),
      )
      .optional(),
    ...Object.fromEntries(DESIGN_NAMES.map((agent) => [agent, frozenSchema(agent).optional()])),
  })
  .refine(
    (spec: { agent: string } & Record<string, unknown>) =>
      spec[spec.agent] !== undefined || frozenSchema(spec.agent).safeParse(undefined).success,
    'The run lacks the settings of its agent',
  );

export const storedRunSchema = z
  .object({
    id: z.uuid(),
    name: runNameSchema,
    agent: z.string(),
    createdAt: z.iso.datetime(),
    config: jsonColumn(storedSpecSchema),
  })
  .refine(({ agent, config }) => agent === config.agent, 'A run names two agents');
