/** The kinds of server, and what each wants to be sent. */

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
  readonly maxTokensField: 'max_tokens' | 'max_completion_tokens';
  /** The default. Hosted models need room to reason, and a local server counts it against a short context. */
  readonly maxTokens: number;
}

const LOCAL = { keyVariable: null, maxTokensField: 'max_tokens', maxTokens: 1024 } as const;

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  openrouter: {
    title: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariable: 'OPENROUTER_API_KEY',
    maxTokensField: 'max_tokens',
    maxTokens: 8192,
  },
  openai: {
    title: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    keyVariable: 'OPENAI_API_KEY',
    maxTokensField: 'max_completion_tokens',
    maxTokens: 8192,
  },
  ollama: { ...LOCAL, title: 'Ollama', baseUrl: 'http://127.0.0.1:11434/v1' },
  'llama.cpp': { ...LOCAL, title: 'llama.cpp', baseUrl: 'http://127.0.0.1:8080/v1' },
  vllm: { ...LOCAL, title: 'vLLM', baseUrl: 'http://127.0.0.1:8000/v1' },
  generic: { ...LOCAL, title: 'Other', baseUrl: null, maxTokens: 2048 },
};

/** The route that comes with an address pasted from a provider's example. Azure has a base that ends in `/models`. */
const ROUTE =
  /(\/chat\/completions|(?<=\/v\d\w{0,8}|\/openai)\/(models|responses|messages|completions|embeddings))?\/*$/;

/** One spelling for each address, so that addresses can be compared. */
export function tidyAddress(address: string): string {
  const { origin, pathname, search } = new URL(address);
  return origin + pathname.replace(ROUTE, '') + search;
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
}: {
  readonly profile?: ProfileName | undefined;
  readonly baseUrl?: string | undefined;
}): ProfileName {
  if (profile) return profile;
  if (!baseUrl) return 'openrouter';
  return (URL.canParse(baseUrl) ? serviceAt(baseUrl) : undefined) ?? 'generic';
}
