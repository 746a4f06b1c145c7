/** Settings in layers: a fork's over its parent's, a model's over its study's, flags over a file. An endpoint moves as one value. */
import { givenIn, without } from '../../base/objects';
import { addressOf, overrideEndpoint } from '../../models/inherit';
import { ENDPOINT_SETTINGS, type EndpointSettings } from '../../models/settings';
import { roleSetting } from './role-setting';
import type { SomeSettings } from './schema';
import { ROLE_NAMES } from './table';

const ENDPOINT_NAMES = Object.keys(ENDPOINT_SETTINGS);

function nameAt(role: string | null, name: string): string {
  return role === null ? name : roleSetting(role, name);
}

/** A role's own endpoint, or without a role the one that they share. */
export function endpointIn(settings: SomeSettings, role: string | null = null): EndpointSettings {
  const given = new Map<string, unknown>(Object.entries(settings));
  return givenIn(
    Object.fromEntries(ENDPOINT_NAMES.map((name) => [name, given.get(nameAt(role, name))])),
  );
}

/** With each endpoint replaced whole: the shared one, and then each role's. */
function mapEndpoints<Settings extends SomeSettings>(
  settings: Settings,
  change: (role: string | null) => EndpointSettings,
): Settings {
  return [null, ...ROLE_NAMES].reduce(
    (all, role) => ({
      ...without(
        all,
        ENDPOINT_NAMES.map((name) => nameAt(role, name)),
      ),
      ...Object.fromEntries(
        Object.entries(givenIn(change(role))).map(([name, value]) => [nameAt(role, name), value]),
      ),
    }),
    settings,
  );
}

export function layOver<Settings extends SomeSettings>(
  base: Settings,
  over: SomeSettings,
): Settings {
  const shared = overrideEndpoint(endpointIn(base), endpointIn(over));
  const fallback = { before: addressOf(endpointIn(base)), after: addressOf(shared) };
  return mapEndpoints({ ...base, ...over }, (role) =>
    role ? overrideEndpoint(endpointIn(base, role), endpointIn(over, role), fallback) : shared,
  );
}

/** An endpoint to which `over` gives an address keeps only its model. The shared address moves every role. */
export function withoutMoved<Settings extends SomeSettings>(
  settings: Settings,
  over: SomeSettings,
): Settings {
  return mapEndpoints(settings, (role) => {
    const endpoint = endpointIn(settings, role);
    return (over.baseUrl ?? endpointIn(over, role).baseUrl) ? { model: endpoint.model } : endpoint;
  });
}
