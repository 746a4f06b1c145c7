import { InputError } from '../base/errors';

/** Where a model is served, and what each kind of server wants to be sent. */
export const PROFILE_NAMES = [
  'openrouter',
  'openai',
  'ollama',
  'llama.cpp',
  'vllm',
  'generic',
] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

export const REPLY_FORMATS = ['json_schema', 'json_object', 'text'] as const;
export type ReplyFormat = (typeof REPLY_FORMATS)[number];

export interface Profile {
  readonly title: string;
  readonly baseUrl: string | null;
  /** A hosted service's usual variable. Its key goes to `baseUrl` and nowhere else. */
  readonly keyVariable: string | null;
  readonly allowanceField: 'max_tokens' | 'max_completion_tokens';
  /** Hosted models reason within it. A local server counts it against a short context. */
  readonly maxTokens: number;
}

const LOCAL = { keyVariable: null, allowanceField: 'max_tokens', maxTokens: 1024 } as const;

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  openrouter: {
    title: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariable: 'OPENROUTER_API_KEY',
    allowanceField: 'max_tokens',
    maxTokens: 8192,
  },
  openai: {
    title: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    keyVariable: 'OPENAI_API_KEY',
    allowanceField: 'max_completion_tokens',
    maxTokens: 8192,
  },
  ollama: { ...LOCAL, title: 'Ollama', baseUrl: 'http://127.0.0.1:11434/v1' },
  'llama.cpp': { ...LOCAL, title: 'llama.cpp', baseUrl: 'http://127.0.0.1:8080/v1' },
  vllm: { ...LOCAL, title: 'vLLM', baseUrl: 'http://127.0.0.1:8000/v1' },
  generic: { ...LOCAL, title: 'Other', baseUrl: null, maxTokens: 2048 },
};

/** US dollars for a million tokens. */
export interface Price {
  readonly prompt: number;
  readonly reply: number;
}

/** All that a request needs but the key. A run freezes it. */
export interface Endpoint {
  readonly profile: ProfileName;
  readonly baseUrl: string;
  /** The name of the environment variable that holds the key, or null. */
  readonly apiKeyEnv: string | null;
  readonly model: string;
  /** OpenRouter only: the providers that may serve it, in order. */
  readonly provider: readonly string[] | null;
  readonly price: Price | null;
  readonly temperature: number;
  readonly maxTokens: number;
  readonly reasoningEffort: string | null;
  readonly replyFormat: ReplyFormat;
  /** The most requests that are made for one answer. */
  readonly attempts: number;
  /** For one request, from its first byte to its last. */
  readonly timeoutSeconds: number;
  /** The server's context, as the connection test found it. */
  readonly contextTokens: number | null;
}

export type EndpointChoice = Partial<Omit<Endpoint, 'contextTokens'>>;

const ENDPOINT_DEFAULTS = { temperature: 0, attempts: 6, timeoutSeconds: 600 } as const;

/** One spelling for each address, so that addresses can be compared. */
export function tidyAddress(address: string): string {
  return new URL(address).href.replace(/(\/chat\/completions)?\/*$/, '');
}

/** The hosted service at an address, if it is one of those known. */
export function serviceAt(address: string): ProfileName | undefined {
  return PROFILE_NAMES.find((name) => {
    const { baseUrl, keyVariable } = PROFILES[name];
    return keyVariable && baseUrl && new URL(baseUrl).origin === new URL(address).origin;
  });
}

/** The profile that was chosen, or else the one that the address implies. The address may be half typed. */
export function profileOf({
  profile,
  baseUrl,
}: Pick<EndpointChoice, 'profile' | 'baseUrl'>): ProfileName {
  if (profile) return profile;
  if (!baseUrl) return 'openrouter';
  return (URL.canParse(baseUrl) ? serviceAt(baseUrl) : undefined) ?? 'generic';
}

export function endpointFrom(choice: EndpointChoice): Endpoint {
  const profile = profileOf(choice);
  const baseUrl = tidyAddress(choice.baseUrl ?? PROFILES[profile].baseUrl ?? '');
  const service = serviceAt(baseUrl);
  return {
    profile,
    baseUrl,
    apiKeyEnv: choice.apiKeyEnv ?? (service ? PROFILES[service].keyVariable : null),
    model: choice.model ?? '',
    provider: choice.provider ?? null,
    price: choice.price ?? null,
    temperature: choice.temperature ?? ENDPOINT_DEFAULTS.temperature,
    maxTokens: choice.maxTokens ?? PROFILES[profile].maxTokens,
    reasoningEffort: choice.reasoningEffort ?? null,
    replyFormat: choice.replyFormat ?? 'json_schema',
    attempts: choice.attempts ?? ENDPOINT_DEFAULTS.attempts,
    timeoutSeconds: choice.timeoutSeconds ?? ENDPOINT_DEFAULTS.timeoutSeconds,
    contextTokens: null,
  };
}

export function costAt(price: Price, prompt: number, reply: number): number {
  return (prompt * price.prompt + reply * price.reply) / 1e6;
}

/** `field` names a request's field for a fault. */
export function checkedEndpoint(
  choice: EndpointChoice,
  field: (name: 'baseUrl' | 'provider') => string = String,
): Endpoint {
  if (choice.profile === 'generic' && !choice.baseUrl)
    throw new InputError(
      'This profile has no address of its own, so it needs one.',
      field('baseUrl'),
    );
  const endpoint = endpointFrom(choice);
  if (endpoint.provider && endpoint.profile !== 'openrouter')
    throw new InputError('Only OpenRouter has providers to pin.', field('provider'));
  return endpoint;
}
