import { z } from 'zod';
import { PRESETS, probeChangedBy } from '../agents/llm/presets';
import { AGENT_NAMES } from '../agents/names';
import { PROBE_NAMES, probeField, type ProbeName } from '../models/call';
import { PROFILE_NAMES, REPLY_FORMATS } from '../models/endpoint';
import { DEFAULT_LIMITS } from '../sim/rules';

export const runNameSchema = z
  .string()
  .trim()
  .min(1, 'A run needs a name')
  .max(200)
  .regex(/^\P{Cc}*$/u, 'A name cannot hold line breaks or other control characters');

/** A key in the address would be stored with the run. */
function holdsNoSecret(address: string): boolean {
  const url = URL.parse(address);
  return (
    !url || (url.username === '' && url.password === '' && url.search === '' && url.hash === '')
  );
}

export const addressSchema = z
  .url({ protocol: /^https?$/, error: 'Expected an address such as http://127.0.0.1:8080/v1' })
  .refine(
    holdsNoSecret,
    'The address is stored with the run, so it cannot hold a login or a query',
  );

const dollars = z.number().min(0).max(1e6);

export const endpointFields = {
  model: z.string().trim().min(1).max(300).optional(),
  profile: z.enum(PROFILE_NAMES).optional(),
  baseUrl: addressSchema.optional(),
  apiKeyEnv: z
    .string()
    .regex(
      /^[A-Za-z_]\w{0,99}$/,
      'Expected the name of an environment variable, not the key itself',
    )
    .optional(),
  provider: z.array(z.string().trim().min(1)).min(1).optional(),
  price: z.strictObject({ prompt: dollars, reply: dollars }).optional(),
};

export type EndpointField = keyof typeof endpointFields;
export const ENDPOINT_FIELDS = Object.keys(endpointFields) as EndpointField[];

/** `prompt` is a template's text. */
const ownFields = { ...endpointFields, prompt: z.string().max(200_000).optional() };

const probeFields = Object.fromEntries(
  PROBE_NAMES.flatMap((probe) =>
    Object.entries(ownFields).map(([field, schema]) => [probeField(probe, field), schema]),
  ),
) as {
  [
    Field in keyof typeof ownFields as `${ProbeName}${Capitalize<Field>}`
  ]: (typeof ownFields)[Field];
};

/** All that says which models play, and how they are asked. */
export const modelFields = {
  ...endpointFields,
  ...probeFields,
  window: z.int().min(0).max(1000).optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).max(1e6).optional(),
  reasoningEffort: z
    .string()
    .regex(/^[a-z]{1,20}$/, 'Expected a word such as low or high')
    .optional(),
  replyFormat: z.enum(REPLY_FORMATS).optional(),
  attempts: z.int().min(1).max(100).optional(),
  timeout: z.number().positive().max(86_400).optional(),
  cache: z.boolean().optional(),
};

/** Null lifts a cap. */
export const capFields = {
  maxTotalTokens: z.int().min(1).nullish(),
  maxCost: z.number().positive().nullish(),
};

export const playFields = {
  tasks: z.string().trim().min(1).default('all'),
  seed: z.int().default(0),
  concurrency: z.int().min(1).max(256).default(8),
  repeats: z.int().min(1).max(100).default(1),
  maxSteps: z.int().min(1).max(1000).default(DEFAULT_LIMITS.maxSteps),
  range: z.number().min(0.5).max(10).default(DEFAULT_LIMITS.range),
};

const codeFile = z.string().trim().min(1).max(4096).optional();

/** Paths of a user's code, each in the place of one probe. */
export const ownProbeFields = {
  perceptionProbe: codeFile,
  memoryProbe: codeFile,
  planningProbe: codeFile,
};

const shardSchema = z
  .string()
  .regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/, 'Expected a part and the number of parts, such as 2/8')
  .refine(
    (text) => Number(text.split('/')[0]) <= Number(text.split('/')[1]),
    'The part is past the number of parts',
  );

const llmFields = { ...modelFields, ...capFields, preset: z.enum(PRESETS).optional() };

export const runRequestSchema = z
  .strictObject({
    name: runNameSchema,
    agent: z.enum(AGENT_NAMES),
    /** The run by whose outcomes the tasks were chosen, if they were. */
    chosenFrom: runNameSchema.optional(),
    shard: shardSchema.optional(),
    ...playFields,
    ...ownProbeFields,
    ...llmFields,
  })
  .superRefine((request, context) => {
    const fault = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    const given = (Object.keys(llmFields) as (keyof typeof llmFields)[]).filter(
      (key) => request[key] != null,
    );
    for (const key of PROBE_NAMES.map((probe) => probeField(probe, 'probe')).filter(
      (each) => request[each],
    )) {
      if (request.agent !== 'llm' && request.agent !== 'symbolic')
        fault(key, 'Only the llm and symbolic agents have probes to replace');
      if (key === `${probeChangedBy(request.preset ?? 'full') ?? ''}Probe`)
        fault(key, 'The preset works on the built-in probe that this would replace');
    }
    if (request.agent !== 'llm') {
      for (const key of given) fault(key, 'Only the llm agent uses this');
      return;
    }
    const looks = request.preset === 'vlm';
    if (
      !request.model &&
      !(request.memoryModel && request.planningModel && (!looks || request.perceptionModel))
    )
      fault('model', 'The llm agent needs a model');
    for (const key of given.filter((each) => !looks && each.startsWith('perception')))
      fault(key, 'Only the vlm preset has a model for Perception');
  });

export type RunRequest = z.output<typeof runRequestSchema>;

/** All that can change when a run is resumed. What is not given stays as it was. */
export const amendmentFields = {
  ...capFields,
  maxTokens: modelFields.maxTokens,
  attempts: modelFields.attempts,
  timeout: modelFields.timeout,
};
export type Amendment = Pick<RunRequest, keyof typeof amendmentFields>;
