import { InputError } from '../base/errors';
import { toStored, type Stored } from '../base/setting';
import { profileOf, PROFILES, serviceAt, tidyAddress, type ProfileName } from './profiles';
import {
  ENDPOINT_SETTINGS,
  REQUEST_SETTINGS,
  type EndpointSettings,
  type Price,
  type RequestSettings,
} from './settings';

/** All that a request needs but the key. A run freezes one for each role. */
export type Endpoint = Stored<typeof ENDPOINT_SETTINGS & typeof REQUEST_SETTINGS> & {
  readonly model: string;
  readonly profile: ProfileName;
  readonly baseUrl: string;
  readonly maxTokens: number;
  /** The server's context, as the connection test found it. */
  readonly contextTokens: number | null;
};

export function endpointFrom(settings: EndpointSettings & RequestSettings): Endpoint {
  const profile = profileOf(settings);
  const baseUrl = tidyAddress(settings.baseUrl ?? PROFILES[profile].baseUrl ?? '');
  const service = serviceAt(baseUrl);
  const { model = '', maxTokens = PROFILES[profile].maxTokens } = settings;
  const apiKeyEnv = settings.apiKeyEnv ?? (service ? PROFILES[service].keyVariable : null);
  const resolved = { model, profile, baseUrl, apiKeyEnv, maxTokens };
  return {
    ...toStored({ ...ENDPOINT_SETTINGS, ...REQUEST_SETTINGS }, { ...settings, ...resolved }),
    ...resolved,
    contextTokens: null,
  };
}

/** The same model at another address. The key does not follow, nor does what only a hosted service understands. */
export function movedEndpoint(endpoint: Endpoint, address: string): Endpoint {
  const baseUrl = tidyAddress(address);
  if (baseUrl === endpoint.baseUrl) return endpoint;
  const { profile, apiKeyEnv } = endpointFrom({ baseUrl });
  const isHosted = (serviceAt(baseUrl) ?? serviceAt(endpoint.baseUrl)) !== undefined;
  const moved = { ...endpoint, baseUrl, apiKeyEnv };
  return isHosted ? { ...moved, profile, provider: null } : moved;
}

/** `field` names the setting that is at fault. */
export function checkedEndpoint(
  settings: EndpointSettings & RequestSettings,
  field: (name: 'baseUrl' | 'provider') => string = String,
): Endpoint {
  if (settings.profile === 'generic' && !settings.baseUrl)
    throw new InputError(
      'This profile has no address of its own, so it needs one.',
      field('baseUrl'),
    );
  const endpoint = endpointFrom(settings);
  if (endpoint.provider && endpoint.profile !== 'openrouter')
    throw new InputError('Only OpenRouter has providers to pin.', field('provider'));
  return endpoint;
}

/** Cached tokens are a part of the prompt's. Without a price of their own they cost as the rest. */
export function costAt(
  price: Price,
  {
    prompt,
    reply,
    cachedPrompt = 0,
  }: { prompt: number; reply: number; cachedPrompt?: number | undefined },
): number {
  const cached = cachedPrompt * (price.cached ?? price.prompt);
  return ((prompt - cachedPrompt) * price.prompt + cached + reply * price.reply) / 1e6;
}
