/** The JSON that a database holds, as far as a reader of it depends on its shape. It is checked when it comes from outside. */
import { z } from 'zod';
import { PRESETS } from '../../agents/llm/presets';
import { AGENT_NAMES } from '../../agents/names';
import { ARMS, CAUSES } from '../../analysis/attribution/arms';
import { OUTCOMES } from '../../analysis/outcome';
import { isLargerThan } from '../../base/json-size';
import { PROBE_NAMES } from '../../models/call';
import { PROFILE_NAMES, REPLY_FORMATS } from '../../models/endpoint';
import { REPAIRS } from '../../sim/repairs';
import { SCENARIOS, TIERS } from '../../sim/task/tiers';
import { EXTERNAL, HUMAN } from '../run-config';
import { addressSchema, playFields, runNameSchema } from '../run-request';

const texts = z.array(z.string());
const count = z.int().min(0);
const stepNumber = z.int().min(1).max(1001);
const dollars = z.number().min(0).max(1e15);

/** A field that no shape knows is passed on as it is, and must not overflow the stack when it is written out. */
export const DEEPEST = { depth: 500 } as const;

const modest = z
  .unknown()
  .refine(
    (value) => !isLargerThan(value, { ...DEEPEST, values: 100_000 }),
    'It is too large or too deeply nested',
  );

function json<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((text) => JSON.parse(String(text)) as unknown, modest.pipe(schema));
}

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
    config: json(config),
  })
  .refine(({ agent, config: frozen }) => agent === frozen.agent, 'A run names two agents');

export const episodeShape = z.object({
  id: z.uuid(),
  tier: z.enum(TIERS),
  scenario: z.int().min(1).max(SCENARIOS.length),
  repeat: count,
  forkStep: stepNumber.nullable(),
  planSteps: count,
  refusals: count,
  tokens: count.nullable(),
  cost: dollars.nullable(),
  goalShare: z.number().min(0).max(1).nullable(),
  outcome: z.enum(OUTCOMES),
  cause: z.enum(CAUSES).nullable(),
  suggestions: json(z.array(z.object({ mode: z.string(), step: z.int().nullable() }))),
  fork: json(
    z
      .object({
        title: z.string(),
        arm: z.enum(ARMS).optional(),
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

export const rerunPlanShape = json(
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

export const countsShape = z.array(count.nullable()).max(1001);

export const opinionsShape = z.array(
  z.object({
    citations: z.array(z.object({ step: z.int(), text: z.string() })),
  }),
);

export const labelsShape = z.array(z.object({ kind: z.enum(['open', 'blind', 'settled']) }));

export const callsShape = z.array(
  z.object({
    probe: z.enum(PROBE_NAMES),
    cost: dollars.nullable(),
    tokens: z.record(z.string(), count.nullable()),
    messages: z.array(z.object({ role: z.string(), content: z.string() })),
    reply: z.string().nullable(),
    reasoning: z.string().nullable(),
    parameters: z.looseObject({}),
    // Any other address would be fetched by whoever looks at the call.
    image: z.string().startsWith('data:').nullable(),
  }),
);
