/** What an endpoint tells of itself without a model being called. */
import { z } from 'zod';
import { givenIn } from '../base/objects';
import type { Endpoint } from './endpoint';
import { failureFrom, timedOut, type Failure } from './failure';
import type { ProfileName } from './profiles';
import { TEST_TIMEOUT_SECONDS, type Price } from './settings';
import { connect } from './transport';

export interface ServerFacts {
  /** The kind of server, as far as it shows. */
  readonly profile: ProfileName;
  /** Empty if the endpoint lists none. */
  readonly models: readonly string[];
  readonly contextTokens: number | null;
  readonly price: Price | null;
  readonly takesImages: boolean | null;
  /** Whether replies are held to a JSON schema. */
  readonly takesSchema: boolean | null;
  readonly warnings: readonly string[];
}

interface Page {
  readonly body?: unknown;
  readonly failure?: Failure | undefined;
}

const maybe = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const size = maybe(z.int().min(1));
/** OpenRouter gives dollars a token, as text. */
const perMillion = z.coerce
  .number()
  .min(0)
  .transform((price) => Number((price * 1e6).toPrecision(10)));

const modelSchema = z.object({
  id: z.string(),
  owned_by: maybe(z.string()),
  context_length: size,
  max_model_len: size,
  pricing: maybe(
    z.object({ prompt: perMillion, completion: perMillion, input_cache_read: maybe(perMillion) }),
  ),
  supported_parameters: maybe(z.array(z.string())),
  architecture: maybe(z.object({ input_modalities: z.array(z.string()) })),
});
const listSchema = z.object({ data: z.array(modelSchema) });
const keySchema = z.object({ data: z.object({ limit_remaining: z.number() }) });
const propsSchema = z.object({
  default_generation_settings: maybe(z.object({ n_ctx: size })),
  modalities: maybe(z.object({ vision: z.boolean() })),
});
const loadedSchema = z.object({
  models: z.array(z.object({ name: z.string(), context_length: size })),
});

/** What each server calls the owner of its models. */
const OWNERS: Readonly<Record<string, ProfileName>> = {
  llamacpp: 'llama.cpp',
  vllm: 'vllm',
  library: 'ollama',
};

const UNKNOWN_OLLAMA_CONTEXT =
  'Ollama tells its context only for a loaded model, and cuts a longer prompt without an error. Set OLLAMA_CONTEXT_LENGTH to 4096 or more.';

export const UNLISTED_LEAD = 'The models could not be listed. ';

const SPENT: Failure = { kind: 'fatal', status: 402, message: 'The key has no credit left.' };

/** Where servers keep OpenAI's API, under the address that their pages give. */
const USUAL_PATHS = ['/v1', '/api/v1', '/openai/v1', '/v1beta/openai'];

function pagesAt(
  address: Pick<Endpoint, 'baseUrl' | 'profile'>,
  key: string | null,
): (path: string) => Promise<Page> {
  const client = connect(address, key);
  return (path) => {
    const signal = AbortSignal.timeout(TEST_TIMEOUT_SECONDS * 1000);
    return client.get(path, { signal }).then(
      (body: unknown) => ({ body }),
      (error: unknown) => ({
        failure: signal.aborted
          ? timedOut(TEST_TIMEOUT_SECONDS)
          : failureFrom(error, address.baseUrl),
      }),
    );
  };
}

/** Ollama adds a tag to a name that has none, and Gemini a prefix to each. */
export function isNameOf(model: string, listed: string): boolean {
  return [model, `${model}:latest`, `models/${model}`].includes(listed);
}

/** Another address on the same server that lists models. It is asked without the key, which was not given for it. */
export async function nearbyAddress({ baseUrl, profile }: Endpoint): Promise<string | undefined> {
  const { origin, pathname } = new URL(baseUrl);
  const own = origin + pathname.replace(/\/$/, '');
  const usual = USUAL_PATHS.map((path) => origin + path);
  for (const address of new Set([`${own}/v1`, ...usual].filter((each) => each !== own))) {
    const { body, failure } = await pagesAt({ baseUrl: address, profile }, null)('/models');
    if (failure?.status === 401 || listSchema.safeParse(body).success) return address;
  }
  return undefined;
}

/** `failure` is that of the list of models, or else of a page that tests the key. */
export async function serverFacts(
  endpoint: Endpoint,
  key: string | null,
): Promise<ServerFacts & Pick<Page, 'failure'>> {
  const { baseUrl, model } = endpoint;
  const get = pagesAt(endpoint, key);
  const listing = await get('/models');
  const listed = listSchema.safeParse(listing.body).data?.data ?? [];
  const entry = listed.find(({ id }) => isNameOf(model, id));
  const shown = Object.entries(OWNERS).find(([owner]) => owner === listed[0]?.owned_by)?.[1];
  const profile = endpoint.profile === 'generic' ? (shown ?? 'generic') : endpoint.profile;
  const { pricing, supported_parameters: supported } = entry ?? {};
  const facts = {
    profile,
    models: listed.map(({ id }) => id),
    contextTokens: entry?.context_length ?? entry?.max_model_len ?? null,
    price: pricing
      ? givenIn({
          prompt: pricing.prompt,
          reply: pricing.completion,
          cached: pricing.input_cache_read,
        })
      : null,
    takesImages: entry?.architecture?.input_modalities.includes('image') ?? null,
    takesSchema:
      profile === 'openrouter' ? (supported?.includes('structured_outputs') ?? null) : null,
    warnings:
      listing.failure?.kind === 'transient' ? [UNLISTED_LEAD + listing.failure.message] : [],
    failure: listing.failure,
  };
  if (listing.failure?.kind === 'fatal' && (listing.failure.status ?? 401) === 401) return facts;

  // The lists of OpenRouter and llama.cpp are public, and so say nothing of the key.
  const root = baseUrl.replace(/(\/v1)?(\?.*)?$/, '');
  if (profile === 'openrouter') {
    const { body, failure } = await get('/key');
    const isSpent = (keySchema.safeParse(body).data?.data.limit_remaining ?? 1) <= 0;
    if (supported?.includes('temperature') === false)
      facts.warnings.push(`${model} ignores the temperature.`);
    return { ...facts, failure: isSpent ? SPENT : failure };
  }
  if (profile === 'llama.cpp') {
    const { body, failure } = await get(`${root}/props`);
    const props = propsSchema.safeParse(body).data;
    const contextTokens = props?.default_generation_settings?.n_ctx ?? null;
    return { ...facts, contextTokens, takesImages: props?.modalities?.vision ?? null, failure };
  }
  if (profile === 'ollama') {
    const loaded = loadedSchema.safeParse((await get(`${root}/api/ps`)).body).data?.models;
    facts.contextTokens = loaded?.find(({ name }) => isNameOf(model, name))?.context_length ?? null;
    if (facts.contextTokens === null) facts.warnings.push(UNKNOWN_OLLAMA_CONTEXT);
  }
  return facts;
}
