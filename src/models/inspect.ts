/** The connection test. It asks an endpoint what it serves. */
import { z } from 'zod';
import { didYouMean } from '../base/nearest-name';
import { givenIn } from '../base/objects';
import type { Endpoint } from './endpoint';
import { failureFrom, NO_CREDIT_LEAD, type Failure } from './failure';
import { PROFILES, type ProfileName } from './profiles';
import { readResponse } from './response';
import type { Price } from './settings';
import { connect } from './transport';

export interface Problem {
  readonly about: 'server' | 'key' | 'model';
  readonly message: string;
}

export interface Inspection {
  /** The kind of server, as far as it shows. */
  readonly profile: ProfileName;
  /** Empty if the endpoint lists none. */
  readonly models: readonly string[];
  readonly contextTokens: number | null;
  readonly price: Price | null;
  readonly takesImages: boolean | null;
  /** What would stop a run. */
  readonly problem: Problem | null;
  readonly warnings: readonly string[];
}

const TIMEOUT_MS = 10_000;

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

function blockerIn(failure: Failure | undefined): Problem | null {
  if (failure?.kind !== 'fatal') return null;
  if (failure.message.startsWith(NO_CREDIT_LEAD)) return { about: 'key', message: failure.message };
  if (failure.status === undefined) return { about: 'server', message: failure.message };
  // A key may be barred from the list of models and still be good for them, so 403 proves nothing.
  return failure.status === 401 ? { about: 'key', message: failure.message } : null;
}

/** When the model is sent one request of a few tokens. Only that can show an alias, or a key without credit. */
export type TestCall = 'never' | 'if unlisted' | 'always';

export async function inspectEndpoint(
  endpoint: Endpoint,
  key: string | null,
  testCall: TestCall,
): Promise<Inspection> {
  const { baseUrl, model } = endpoint;
  const client = connect(endpoint, key);
  const settle = (request: Promise<unknown>): Promise<{ body?: unknown; failure?: Failure }> =>
    request.then(
      (body) => ({ body }),
      (error: unknown) => ({ failure: failureFrom(error, baseUrl) }),
    );
  const get = (url: string): ReturnType<typeof settle> =>
    settle(client.get(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }));

  const listing = await get('/models');
  const listed = listSchema.safeParse(listing.body).data?.data ?? [];
  const models = listed.map(({ id }) => id);
  const isMeant = (name: string): boolean => name === model || name === `${model}:latest`;
  const entry = listed.find(({ id }) => isMeant(id));
  const shown = Object.entries(OWNERS).find(([owner]) => owner === listed[0]?.owned_by)?.[1];
  const profile = endpoint.profile === 'generic' ? (shown ?? 'generic') : endpoint.profile;

  let problem = blockerIn(listing.failure);
  let contextTokens = entry?.context_length ?? entry?.max_model_len ?? null;
  let takesImages = entry?.architecture?.input_modalities.includes('image') ?? null;
  const warnings =
    !problem && listing.failure?.kind === 'transient'
      ? [`The models could not be listed. ${listing.failure.message}`]
      : [];
  const root = baseUrl.replace(/\/v1$/, '');

  if (!problem && profile === 'openrouter') {
    // Its list of models is public, and so says nothing of the key.
    const { body, failure } = await get('/key');
    const isSpent = (keySchema.safeParse(body).data?.data.limit_remaining ?? 1) <= 0;
    problem = isSpent
      ? { about: 'key', message: 'The key has no credit left.' }
      : blockerIn(failure);
    if (entry?.supported_parameters?.includes('temperature') === false)
      warnings.push(`${model} ignores the temperature.`);
  } else if (!problem && profile === 'llama.cpp') {
    // Its list of models is public too.
    const { body, failure } = await get(`${root}/props`);
    const props = propsSchema.safeParse(body).data;
    problem = blockerIn(failure);
    contextTokens = props?.default_generation_settings?.n_ctx ?? null;
    takesImages = props?.modalities?.vision ?? null;
  } else if (!problem && profile === 'ollama') {
    const loaded = loadedSchema.safeParse((await get(`${root}/api/ps`)).body).data?.models;
    contextTokens = loaded?.find(({ name }) => isMeant(name))?.context_length ?? null;
    if (contextTokens === null) warnings.push(UNKNOWN_OLLAMA_CONTEXT);
  }

  const isUnlisted = models.length > 0 && !entry;
  if (
    !problem &&
    model !== '' &&
    (testCall === 'always' || (testCall === 'if unlisted' && isUnlisted))
  ) {
    const limitField = PROFILES[profile].maxTokensField;
    const body = { model, messages: [{ role: 'user', content: 'Say OK.' }], [limitField]: 16 };
    const tested = await settle(
      client.post('/chat/completions', { body, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    );
    const failure = tested.failure ?? readResponse(tested.body).failure ?? undefined;
    const offer =
      didYouMean(model, models) ||
      ` It lists ${models.slice(0, 5).join(', ')}${models.length > 5 ? ' and more' : ''}.`;
    problem = blockerIn(failure);
    if (!isUnlisted)
      problem ??= failure?.kind === 'fatal' ? { about: 'model', message: failure.message } : null;
    else if (failure?.kind === 'fatal' || failure?.kind === 'rejected')
      problem ??= { about: 'model', message: `${baseUrl} does not serve "${model}".${offer}` };
    else
      warnings.push(
        `${baseUrl} does not list "${model}", and may answer with another model.${offer}`,
      );
  }

  const price = entry?.pricing
    ? givenIn({
        prompt: entry.pricing.prompt,
        reply: entry.pricing.completion,
        cached: entry.pricing.input_cache_read,
      })
    : null;
  return { profile, models, contextTokens, price, takesImages, problem, warnings };
}
