/** Every setting of a run, gathered from the models' tables and the designs' entries. */
import { z } from 'zod';
import { PROBE_NAMES } from '../../agents/probe-names';
import { DESIGN_NAMES, designOf, type DesignName, type Designs } from '../../agents/registry';
import type { Setting, SettingTable } from '../../base/setting';
import { ENDPOINT_SETTINGS, REQUEST_SETTINGS } from '../../models/settings';
import { DEFAULT_LIMITS } from '../../sim/rules';
import { roleSetting } from './role-setting';

export const runNameSchema = z
  .string()
  .trim()
  .min(1, 'A run needs a name')
  .max(200)
  .regex(/^\P{Cc}*$/u, 'A name cannot hold line breaks or other control characters');

export const EPISODE_SETTINGS = {
  tasks: {
    schema: z.string().trim().min(1),
    input: 'text',
    argument: 'selection',
    label: 'Tasks',
    help: 'all, ablation, dev, test, challenge, a tier, a family, an apartment, ids or globs with commas (B-1-*,R-5-04), a task file or folder, or failed:RUN',
    default: 'all',
  },
  only: {
    schema: z.string().trim().min(1),
    input: 'text',
    argument: 'selection',
    label: 'Only those in',
    help: 'keep only the tasks that are also in this selection',
    unset: 'all of them',
  },
  seed: {
    schema: z.int(),
    input: 'integer',
    label: 'Seed',
    help: 'fixes every random choice',
    default: 0,
  },
  concurrency: {
    schema: z.int().min(1).max(256),
    input: 'integer',
    label: 'Episodes at once',
    help: "a model's or a probe's episodes at once",
    default: 8,
    scope: 'none',
  },
  repeats: {
    schema: z.int().min(1).max(100),
    input: 'integer',
    label: 'Repeats',
    help: 'episodes of each task',
    default: 1,
  },
  maxSteps: {
    schema: z.int().min(1).max(1000),
    input: 'integer',
    label: 'Step limit',
    help: 'the step limit of every task',
    unset: `${DEFAULT_LIMITS.maxSteps}, or a task's own`,
  },
  range: {
    schema: z.number().min(0.5).max(10),
    input: 'number',
    argument: 'metres',
    label: 'Reach, metres',
    help: 'how far the agent reaches, in metres',
    default: DEFAULT_LIMITS.range,
  },
} as const satisfies SettingTable;

/** Null lifts a cap. A study's runs share theirs. */
export const CAP_SETTINGS = {
  maxTotalTokens: {
    schema: z.int().min(1).nullable(),
    input: 'integer',
    label: 'Cap, tokens',
    help: 'pause once this many tokens are paid for',
    unset: 'none',
  },
  maxCost: {
    schema: z.number().positive().nullable(),
    input: 'number',
    argument: 'dollars',
    label: 'Cap, dollars',
    help: 'pause once this many dollars are spent',
    unset: 'none',
  },
} as const satisfies SettingTable;

/** The request settings that can change when a run is resumed. What is not given stays as it was. */
export const AMENDABLE_SETTINGS = {
  maxTokens: REQUEST_SETTINGS.maxTokens,
  attempts: REQUEST_SETTINGS.attempts,
  timeout: REQUEST_SETTINGS.timeout,
} as const;

/** Where a resumed run's server is now, and how much it is asked at once. */
export const SERVING_SETTINGS = {
  baseUrl: {
    ...ENDPOINT_SETTINGS.baseUrl,
    help: 'where the same model is served now',
    unset: 'as it was',
  },
  apiKeyEnv: { ...ENDPOINT_SETTINGS.apiKeyEnv, unset: 'as it was, or none at a new address' },
  concurrency: { ...EPISODE_SETTINGS.concurrency, unset: 'as it was' },
} as const satisfies SettingTable;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Merged<Union> = {
  [Name in KeysOf<Union>]: Extract<Extract<Union, Record<Name, unknown>>[Name], Setting>;
};
type Declared<Field extends string> = Extract<Designs[DesignName], Record<Field, object>>[Field];

export type RoleName = KeysOf<Declared<'roles'>>;

const ENTRIES = DESIGN_NAMES.map((agent) => designOf({ agent }));

export const ROLE_NAMES = [
  ...new Set(ENTRIES.flatMap(({ roles = {} }) => Object.keys(roles))),
] as RoleName[];

/** The designs' own. Two that share a name share its schema, and may differ in its default. */
export const DESIGN_SETTINGS = Object.fromEntries(
  ENTRIES.flatMap(({ settings = {} }) => Object.entries(settings)),
) as Merged<Declared<'settings'>>;

type Prefixed<Role extends string, Table> = {
  [Name in keyof Table & string as `${Role}${Capitalize<Name>}`]: Table[Name];
};

function prefixed<Role extends string, Table extends SettingTable>(
  roles: readonly Role[],
  table: Table,
): Prefixed<Role, Table> {
  const entries = roles.flatMap((role) =>
    Object.entries(table).map(([name, setting]) => [
      roleSetting(role, name),
      {
        ...setting,
        label: `${setting.label} for ${role}`,
        help: `for ${role} alone: ${setting.help}`,
      },
    ]),
  );
  return Object.fromEntries(entries) as Prefixed<Role, Table>;
}

const OF_A_ROLE = {
  ...ENDPOINT_SETTINGS,
  prompt: {
    schema: z.string().max(200_000),
    input: 'prompt',
    argument: 'file',
    label: 'Prompt',
    help: "a template's file, or a built-in version such as v1",
  },
} as const satisfies SettingTable;

export function settingsOfRoles<Role extends string>(
  roles: readonly Role[],
): Prefixed<Role, typeof OF_A_ROLE> {
  return prefixed(roles, OF_A_ROLE);
}

/** A user's code, each in the place of one probe. */
export const OWN_PROBE_SETTINGS = prefixed(PROBE_NAMES, {
  probe: {
    schema: z.string().trim().min(1).max(4096),
    input: 'file',
    label: 'Your own code',
    help: "a .js, .ts or .py file in the probe's place",
    unset: 'the built-in probe',
  },
} as const satisfies SettingTable);

/** All that says which models play, and how they are asked. */
export const MODEL_SETTINGS = {
  ...ENDPOINT_SETTINGS,
  ...settingsOfRoles(ROLE_NAMES),
  ...DESIGN_SETTINGS,
  ...REQUEST_SETTINGS,
};

/** What a design takes besides the episodes' settings, in the groups that `--help` and the form show. */
export function settingsOfDesign(
  agent: string,
): Record<'endpoint' | 'roles' | 'design' | 'requests' | 'caps' | 'probes', SettingTable> {
  const design = designOf({ agent });
  const { isPaid, roles = {}, settings = {} } = design;
  return {
    endpoint: isPaid ? ENDPOINT_SETTINGS : {},
    roles: settingsOfRoles(Object.keys(roles)),
    design: settings,
    requests: isPaid ? REQUEST_SETTINGS : {},
    caps: isPaid ? CAP_SETTINGS : {},
    probes: 'whyNotReplaceable' in design ? OWN_PROBE_SETTINGS : {},
  };
}

export function takesSetting(agent: string, name: string): boolean {
  return Object.values(settingsOfDesign(agent)).some((table) => name in table);
}

/** The roles that a design uses under these settings. */
export function rolesInUse(agent: string, settings: object): string[] {
  const { roles = {}, settings: own = {} } = designOf({ agent });
  const given = new Map<string, unknown>(Object.entries(settings));
  return Object.entries(roles)
    .filter(
      ([, { usedWith }]) =>
        !usedWith ||
        usedWith.value === (given.get(usedWith.setting) ?? own[usedWith.setting]?.default),
    )
    .map(([role]) => role);
}

/** The settings of the roles that a design has, and does not use under these settings. */
export function settingsOfIdleRoles(agent: string, settings: object): string[] {
  const used = rolesInUse(agent, settings);
  const idle = Object.keys(designOf({ agent }).roles ?? {}).filter((role) => !used.includes(role));
  return Object.keys(settingsOfRoles(idle));
}
