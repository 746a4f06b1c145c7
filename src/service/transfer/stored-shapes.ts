/** The JSON that a database holds, as far as a reader of it depends on its shape. It is checked when it comes from outside. */
import { z } from 'zod';
import { PRESETS } from '../../agents/llm/presets';
import { PROFILE_NAMES } from '../../agents/model/endpoint';
import { AGENT_NAMES } from '../../agents/names';
import { ARMS, CAUSES, REPAIRS } from '../../analysis/attribution/arms';
import { OUTCOMES } from '../../analysis/outcome';
import { taskSchema } from '../../sim/task/task';
import { TIERS } from '../../sim/task/tiers';
import { EXTERNAL, HUMAN } from '../frozen';
import { addressSchema, playFields, runNameSchema } from '../run-request';

const texts = z.array(z.string());
const point = z.tuple([z.number(), z.number()]);
const vector = z.tuple([z.number(), z.number(), z.number()]);
const pose = z.object({ x: z.number(), z: z.number(), yaw: z.number(), pitch: z.number() });
const shapes = z.array(z.looseObject({}));

function json<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((text) => JSON.parse(String(text)) as unknown, schema);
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
});

const config = z
  .object({
    agent: z.enum([...AGENT_NAMES, EXTERNAL, HUMAN]),
    limits: z.object({ maxSteps: playFields.maxSteps.unwrap(), range: z.number() }),
    llm: z
      .object({
        preset: z.enum(PRESETS),
        endpoints: byProbe(endpoint),
        templates: byProbe(z.object({ system: z.string(), user: z.string() })),
      })
      .optional(),
    own: z.record(z.string(), z.object({ file: z.string(), hash: z.string() })).optional(),
    shards: z
      .object({ of: z.string(), count: z.int().min(1).max(10_000), held: z.array(z.int()) })
      .optional(),
  })
  .refine(({ agent, llm }) => agent !== 'llm' || llm, 'A run of the llm agent has no settings');

export const runShape = z
  .object({ id: z.uuid(), name: runNameSchema, agent: z.string(), config: json(config) })
  .refine(({ agent, config: frozen }) => agent === frozen.agent, 'A run names two agents');

export const episodeShape = z.object({
  id: z.uuid(),
  tier: z.enum(TIERS),
  outcome: z.enum(OUTCOMES),
  cause: z.enum(CAUSES).nullable(),
  suggestions: json(z.array(z.object({ mode: z.string(), step: z.int().nullable() }))),
  fork: json(
    z
      .object({
        title: z.string(),
        arm: z.enum(ARMS).optional(),
        repairs: z.array(z.enum(REPAIRS)).optional(),
      })
      .nullable(),
  ),
});

const state = z.object({
  pose,
  holding: z.string().nullable(),
  objects: z.record(z.string(), z.looseObject({})),
  progress: z.record(z.string(), texts),
});

const moment = z.object({ room: z.string(), visible: texts, near: texts, met: texts });

export const stepShape = moment.extend({
  patch: state.partial(),
  delta: z.array(z.object({ object: z.string(), field: z.string() })),
  route: z.array(point),
  missed: texts,
  invented: texts,
});

export const setupShape = z.object({
  definition: taskSchema.loose(),
  goal: z.array(
    z.object({ id: z.string(), text: z.string(), after: texts, objects: texts, places: texts }),
  ),
  start: moment.extend({ state }),
});

export const sceneShape = z.object({
  rooms: z
    .array(
      z.object({ id: z.string(), polygon: z.array(point).min(3), adjacent: texts, entry: pose }),
    )
    .min(1),
  walls: z.array(
    z.object({
      from: point,
      to: point,
      openings: z.array(z.object({ from: point, to: point })),
      primitives: shapes,
      colliders: shapes,
    }),
  ),
  objects: z.array(
    z.object({
      id: z.string(),
      class: z.string(),
      partOf: z.string().nullable(),
      position: vector,
      yaw: z.number(),
      bounds: z.object({ min: vector, max: vector }),
      primitives: shapes,
      colliders: shapes,
      state: z.looseObject({}),
    }),
  ),
  materials: z.looseObject({}),
});

export const designShape = json(
  z.object({
    steps: z.int().max(1000),
    repeats: z.int().min(1).max(100),
    skipped: z.looseObject({}),
    together: z.array(z.enum(REPAIRS)),
  }),
);

export const countsShape = z.array(z.int().nullable());

export const opinionShape = z.object({
  citations: z.array(z.object({ step: z.int(), text: z.string() })),
});

export const labelShape = z.object({ kind: z.enum(['open', 'blind', 'settled']) });

export const callShape = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  parameters: z.looseObject({}),
  // Any other address would be fetched by whoever looks at the call.
  image: z.string().startsWith('data:').nullable(),
});
