/** Laying one set of a run's fields over another, so that what was given for one address never follows to another. */
import { PROBE_NAMES, probeField, type ProbeName } from '../models/call';
import { PROFILES, tidyAddress } from '../models/endpoint';
import type { EndpointField, RunRequest } from './settings';

export type Fields = Partial<Omit<RunRequest, 'name' | 'agent'>>;

/** The fields that all probes share, and then each probe's own. */
const SCOPES = [null, ...PROBE_NAMES];
const ADDRESS = ['baseUrl', 'profile'] as const;
const BOUND_TO_IT = ['apiKeyEnv', 'provider', 'price'] as const;

function keyOf<Field extends EndpointField>(
  scope: ProbeName | null,
  field: Field,
): Field | `${ProbeName}${Capitalize<Field>}` {
  return scope ? probeField(scope, field) : field;
}

function addressOf(fields: Fields, scope: ProbeName | null): string {
  const profile = fields[keyOf(scope, 'profile')];
  const address = fields[keyOf(scope, 'baseUrl')] ?? (profile && PROFILES[profile].baseUrl);
  if (address) return URL.canParse(address) ? tidyAddress(address) : address;
  return scope ? addressOf(fields, null) : (PROFILES.openrouter.baseUrl ?? '');
}

export function without<Base extends Fields>(fields: Base, keys: readonly string[]): Base {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Base;
}

export function overlay<Base extends Fields>(base: Base, over: Fields): Base {
  // Another address may be another kind of server, and another kind has its own address. A local
  // profile that only says what an address is leaves that address standing.
  const outdated = SCOPES.flatMap((scope) => {
    const [url, kind] = [keyOf(scope, 'baseUrl'), keyOf(scope, 'profile')];
    const [profile, was] = [over[kind], base[kind]];
    if (over[url] !== undefined) return over[url] === base[url] ? [] : [kind];
    return profile && profile !== was && (was ?? PROFILES[profile].keyVariable) ? [url] : [];
  });
  const merged = { ...without(base, outdated), ...over };
  const stranded = SCOPES.filter(
    (scope) => addressOf(base, scope) !== addressOf(merged, scope),
  ).flatMap((scope) => BOUND_TO_IT.map((field) => keyOf(scope, field)));
  return { ...without(merged, stranded), ...over };
}

/** What is left of a study's own fields, or of one of its models', under flags. `--base-url` moves every probe. */
export function yieldTo<Own extends Fields>(own: Own, flags: Fields, isEntry: boolean): Own {
  const isMoved = (scope: ProbeName | null): boolean =>
    flags.baseUrl !== undefined || flags[keyOf(scope, 'baseUrl')] !== undefined;
  const moved = SCOPES.filter(isMoved).flatMap((scope) =>
    [...ADDRESS, ...BOUND_TO_IT].map((field) => keyOf(scope, field)),
  );
  const hasAddress = ADDRESS.some((field) => own[field] !== undefined);
  const kept: readonly string[] = hasAddress ? [...ADDRESS, ...BOUND_TO_IT] : [];
  const replaced = isEntry
    ? Object.keys(flags).filter((key) => key !== 'name' && !kept.includes(key))
    : [];
  return without(own, [...moved, ...replaced]);
}
