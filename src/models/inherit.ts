/** How one endpoint's settings inherit another's. A key, provider or price never follows to another address. */
import { givenIn } from '../base/objects';
import { PROFILES, tidyAddress } from './profiles';
import type { EndpointSettings } from './settings';

/** The addresses of an endpoint that names none, before and after a change. */
interface Fallback {
  readonly before: string;
  readonly after: string;
}

const DEFAULT_ADDRESS = PROFILES.openrouter.baseUrl ?? '';

/** The address may be half typed. */
export function addressOf(
  { baseUrl, profile }: EndpointSettings,
  fallback = DEFAULT_ADDRESS,
): string {
  const address = baseUrl ?? (profile && PROFILES[profile].baseUrl) ?? fallback;
  return URL.canParse(address) ? tidyAddress(address) : address;
}

/** Another address may be another kind of server, and another kind has an address of its own. */
function locationAfter(base: EndpointSettings, over: EndpointSettings): EndpointSettings {
  const { baseUrl = base.baseUrl, profile = base.profile } = over;
  if (over.baseUrl !== undefined)
    return { baseUrl, profile: baseUrl === base.baseUrl ? profile : over.profile };
  // A local profile may only say what kind of server is at the address.
  const isMoved =
    profile !== base.profile && (base.profile ?? (profile && PROFILES[profile].keyVariable));
  return { baseUrl: isMoved ? undefined : baseUrl, profile };
}

export function overrideEndpoint(
  base: EndpointSettings,
  over: EndpointSettings,
  fallback?: Fallback,
): EndpointSettings {
  const location = locationAfter(base, over);
  const isMoved = addressOf(base, fallback?.before) !== addressOf(location, fallback?.after);
  return givenIn({ ...(isMoved ? { model: base.model } : base), ...location, ...over });
}

export function isElsewhere(shared: EndpointSettings, own: EndpointSettings): boolean {
  return (own.baseUrl ?? own.profile) !== undefined && addressOf(own, '') !== addressOf(shared);
}

/** A role with a model of its own inherits no provider or price either. */
export function roleEndpoint(shared: EndpointSettings, own: EndpointSettings): EndpointSettings {
  const { model, profile, baseUrl, apiKeyEnv } = shared;
  if (isElsewhere(shared, own)) return { model, ...own };
  const isSameModel = (own.model ?? model) === model;
  return { ...(isSameModel ? shared : { profile, baseUrl, apiKeyEnv }), ...own };
}
