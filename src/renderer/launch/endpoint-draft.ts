/** An endpoint as one value of a form. What was given for one address never follows to another. */
import { without } from '../../base/objects';
import { addressOf } from '../../models/inherit';
import { PROFILE_NAMES, profileOf, PROFILES, type ProfileName } from '../../models/profiles';
import { roleSetting } from '../../records/settings/role-setting';
import type { DesignOutline, SettingOutline } from '../../service/designs/views';
import type { RunView } from '../../service/runs/views';
import { settingsIn } from '../shared/design-facts';
import { entriesOf, readEntries, type Entries, type Settings } from './entries';

export interface EndpointDraft {
  /** Null leaves it to the address. */
  readonly profile: ProfileName | null;
  readonly baseUrl: string;
  readonly model: string;
  /** It is saved for the address before a request, and is no part of one. */
  readonly key: string;
  /** Its other settings, such as the key's variable and the price. */
  readonly extras: Entries;
}

export const BLANK_ENDPOINT: EndpointDraft = {
  profile: null,
  baseUrl: '',
  model: '',
  key: '',
  extras: {},
};

export function extraSettings(designs: readonly DesignOutline[]): SettingOutline[] {
  const paid = designs.find(({ isPaid }) => isPaid);
  return settingsIn(paid, 'endpoint').filter(({ name }) => !(name in BLANK_ENDPOINT));
}

/** Names an endpoint's settings in a request: a role's own, or without a role those that all share. */
export function fieldNames(role?: string): (name: string) => string {
  return (name) => (role ? roleSetting(role, name) : name);
}

function locationOf(draft: EndpointDraft): { profile: ProfileName; baseUrl: string | undefined } {
  const baseUrl = draft.baseUrl.trim() || undefined;
  return { profile: profileOf({ profile: draft.profile ?? undefined, baseUrl }), baseUrl };
}

export function shownProfile(draft: EndpointDraft): ProfileName {
  return locationOf(draft).profile;
}

/** Empty for a profile that has no address of its own, until one is typed. */
export function shownAddress(draft: EndpointDraft): string {
  return addressOf(locationOf(draft), '');
}

function isHosted(profile: ProfileName): boolean {
  return PROFILES[profile].keyVariable !== null;
}

function moved(draft: EndpointDraft, profile: ProfileName | null, baseUrl: string): EndpointDraft {
  const next = { ...draft, profile, baseUrl };
  return shownAddress(next) === shownAddress(draft) ? next : { ...next, key: '', extras: {} };
}

/** A local kind of server can be at any address, and a hosted service is known by its own. */
export function withAddress(draft: EndpointDraft, baseUrl: string): EndpointDraft {
  return moved(draft, draft.profile && !isHosted(draft.profile) ? draft.profile : null, baseUrl);
}

/** A profile brings its own address, unless it only says what kind of server an unknown one is. */
export function withProfile(draft: EndpointDraft, profile: ProfileName): EndpointDraft {
  const staysPut = shownProfile(draft) === 'generic' && !isHosted(profile);
  return moved(draft, profile, staysPut ? draft.baseUrl : '');
}

/** Another model has its own price and providers. */
export function withModel(draft: EndpointDraft, model: string): EndpointDraft {
  return { ...draft, model, extras: without(draft.extras, ['price', 'provider']) };
}

export function endpointDraftOf(
  designs: readonly DesignOutline[],
  given: Settings,
  role?: string,
): EndpointDraft {
  const fieldOf = fieldNames(role);
  const textOf = (name: string): string => {
    const value = given[fieldOf(name)];
    return typeof value === 'string' ? value : '';
  };
  return {
    profile: PROFILE_NAMES.find((name) => name === textOf('profile')) ?? null,
    baseUrl: textOf('baseUrl'),
    model: textOf('model'),
    key: '',
    extras: entriesOf(extraSettings(designs), given, fieldOf),
  };
}

/** Null for a role that uses the shared endpoint. */
export function ownEndpointOf(
  designs: readonly DesignOutline[],
  given: Settings,
  role: string,
): EndpointDraft | null {
  return given[roleSetting(role, 'model')] ? endpointDraftOf(designs, given, role) : null;
}

/** The endpoint of the newest run that the user started with a model. */
export function lastEndpoint(
  designs: readonly DesignOutline[],
  runs: readonly RunView[],
): EndpointDraft {
  const { profile, baseUrl, apiKeyEnv, model } =
    runs.find(({ manifest, sample, untrusted }) => manifest.baseUrl && !sample && !untrusted.length)
      ?.manifest ?? {};
  return endpointDraftOf(designs, { profile, baseUrl, apiKeyEnv, model });
}

/** The profile is always sent, so that the service asks the address that the form shows. */
export function readEndpoint(
  designs: readonly DesignOutline[],
  draft: EndpointDraft,
  role?: string,
): Settings {
  const fieldOf = fieldNames(role);
  const main = Object.entries({ ...locationOf(draft), model: draft.model.trim() })
    .filter(([, value]) => value)
    .map(([name, value]) => [fieldOf(name), value] as const);
  return {
    ...Object.fromEntries(main),
    ...readEntries(extraSettings(designs), draft.extras, fieldOf),
  };
}
