/** The settings that say where a model is served, and how it is asked. */
import { z } from 'zod';
import { isLargerThan } from '../base/json-size';
import { optionalShape, plainChoices, type Given, type SettingTable } from '../base/setting';
import { PROFILE_NAMES, REPLY_FORMATS } from './profiles';

const SECRET_PARAMETER = /key|token|secret|sig|code|auth|pass|cred|jwt|session/i;

/** A version or a region is shorter than this, and a key is longer. */
const LONGEST_PARAMETER = 20;

/** A key in the address would be stored with the run. */
function holdsNoSecret(address: string): boolean {
  const url = URL.parse(address);
  if (!url) return true;
  const isPlain = ([name, value]: [string, string]): boolean =>
    !SECRET_PARAMETER.test(name) && Math.max(name.length, value.length) <= LONGEST_PARAMETER;
  return url.username + url.password + url.hash === '' && [...url.searchParams].every(isPlain);
}

export const addressSchema = z
  .url({ protocol: /^https?$/, error: 'Expected an address such as http://127.0.0.1:8080/v1' })
  .refine(
    holdsNoSecret,
    'The address is stored with the run, so it cannot hold a login or a key. Give the key apart',
  );

const dollars = z.number().min(0).max(1e6);

const priceSchema = z.strictObject({ prompt: dollars, reply: dollars, cached: dollars.optional() });

/** US dollars for a million tokens. `cached` is for prompt tokens that the provider reads from its cache. */
export type Price = z.output<typeof priceSchema>;

/** The workbench must know what it asked, read the answer in one piece, and be able to ask again with more tokens. */
const RESERVED_FIELDS = [
  'model',
  'messages',
  'tools',
  'stream',
  'max_tokens',
  'max_completion_tokens',
];

/** A proxy's `headers` may name a key in any way. `eos_token` and `prompt_cache_key` are no secrets. */
const SECRET_FIELD =
  /"(token|[\w-]*(api[-_]?key|authorization|secret|password|(access|auth|bearer|session)[-_]?token|headers)[\w-]*)":/i;

const extraBodySchema = z
  .record(z.string(), z.unknown(), 'Expected a JSON object, such as {"top_k": 20}')
  .refine((body) => !isLargerThan(body, { values: 10_000, depth: 20 }), {
    error: 'It may hold 10,000 values, nested 20 deep',
    abort: true,
  })
  .refine(
    (body) => !RESERVED_FIELDS.some((field) => field in body),
    `It cannot set ${RESERVED_FIELDS.join(', ')}`,
  )
  .refine(
    (body) => !SECRET_FIELD.test(JSON.stringify(body)),
    'It is stored with the run, so it cannot hold a key or headers',
  );

/** Each role of an agent may have its own. All but the model belong to the address. */
export const ENDPOINT_SETTINGS = {
  model: {
    schema: z.string().trim().min(1).max(300),
    input: 'text',
    argument: 'model',
    label: 'Model',
    help: "the model's name at the endpoint",
  },
  profile: {
    schema: z.enum(PROFILE_NAMES),
    input: 'choice',
    choices: plainChoices(PROFILE_NAMES),
    label: 'Server',
    help: 'the kind of server',
    unset: 'openrouter, or what the address shows',
    scope: 'machine',
  },
  baseUrl: {
    schema: addressSchema,
    input: 'text',
    argument: 'url',
    label: 'Address',
    help: 'an OpenAI-compatible endpoint',
    unset: "the profile's",
    scope: 'machine',
  },
  apiKeyEnv: {
    schema: z
      .string()
      .regex(
        /^[A-Za-z_]\w{0,99}$/,
        'Expected the name of an environment variable, not the key itself',
      ),
    input: 'text',
    argument: 'variable',
    label: 'Environment variable with the key',
    help: 'the environment variable that holds the key',
    default: null,
    unset: "the hosted service's own, or none",
    scope: 'none',
  },
  provider: {
    schema: z.array(z.string().trim().min(1)).min(1),
    input: 'list',
    label: 'OpenRouter providers',
    help: 'on OpenRouter, use only these providers, in this order',
    default: null,
    unset: 'any',
  },
  price: {
    schema: priceSchema,
    input: 'price',
    label: 'Price',
    help: 'dollars for a million prompt, reply and cached tokens, where the endpoint reports no cost',
    default: null,
    unset: 'as listed',
    scope: 'machine',
  },
} as const satisfies SettingTable;

/** All the roles of an agent share these. */
export const REQUEST_SETTINGS = {
  temperature: {
    schema: z.number().min(0).max(2),
    input: 'number',
    label: 'Temperature',
    help: 'the sampling temperature',
    default: 0,
  },
  topP: {
    schema: z.number().min(0).max(1),
    input: 'number',
    label: 'Top-p',
    help: 'nucleus sampling: the share of probability that is sampled from',
    unset: 'not sent',
  },
  maxTokens: {
    schema: z.int().min(1).max(1e6),
    input: 'integer',
    label: 'Max tokens',
    help: 'the most tokens in one reply, with its reasoning',
    unset: "the profile's",
  },
  reasoningEffort: {
    schema: z.string().regex(/^[a-z]{1,20}$/, 'Expected a word such as low or high'),
    input: 'text',
    argument: 'word',
    choices: plainChoices(['none', 'minimal', 'low', 'medium', 'high']),
    label: 'Reasoning effort',
    help: 'how much a model reasons, such as none, low or high',
    default: null,
    unset: 'not sent',
  },
  replyFormat: {
    schema: z.enum(REPLY_FORMATS),
    input: 'choice',
    choices: plainChoices(REPLY_FORMATS),
    label: 'JSON replies',
    help: 'how JSON is asked for, by an agent that wants it',
    default: 'json_schema',
  },
  extraBody: {
    schema: extraBodySchema,
    input: 'json',
    label: 'Extra request fields, as JSON',
    help: 'a JSON object that is merged into each request, and wins over its other fields',
  },
  attempts: {
    schema: z.int().min(1).max(100),
    input: 'integer',
    label: 'Attempts',
    help: 'requests for one answer, where an error may pass',
    default: 6,
    scope: 'none',
  },
  timeout: {
    schema: z.number().positive().max(86_400),
    input: 'number',
    argument: 'seconds',
    label: 'Timeout, seconds',
    help: 'seconds for one request, from its first byte to its last',
    default: 600,
    storedAs: 'timeoutSeconds',
    scope: 'none',
  },
} as const satisfies SettingTable;

export type EndpointSettings = Given<typeof ENDPOINT_SETTINGS>;
export type RequestSettings = Given<typeof REQUEST_SETTINGS>;

export const endpointShape = optionalShape(ENDPOINT_SETTINGS);

/** How long the connection test waits for each of its requests, unless it is given a timeout. */
export const TEST_TIMEOUT_SECONDS = 10;

/** The connection test takes those that decide whether a request is answered. */
export const TEST_SETTINGS = {
  ...ENDPOINT_SETTINGS,
  temperature: REQUEST_SETTINGS.temperature,
  topP: REQUEST_SETTINGS.topP,
  reasoningEffort: REQUEST_SETTINGS.reasoningEffort,
  extraBody: REQUEST_SETTINGS.extraBody,
  timeout: { ...REQUEST_SETTINGS.timeout, default: TEST_TIMEOUT_SECONDS },
} as const satisfies SettingTable;

export type TestSettings = Given<typeof TEST_SETTINGS>;
