/** A flag for each setting. The service applies their defaults and checks their ranges. */
import { Option, type Command } from 'commander';
import { AGENT_NAMES, designOf } from '../agents/registry';
import { mapValues, without } from '../base/objects';
import {
  describeUnset,
  givenOf,
  type Given,
  type InputKind,
  type Setting,
  type SettingTable,
} from '../base/setting';
import { ENDPOINT_SETTINGS, REQUEST_SETTINGS } from '../models/settings';
import { roleSetting } from '../records/settings/role-setting';
import {
  CAP_SETTINGS,
  DESIGN_SETTINGS,
  EPISODE_SETTINGS,
  OWN_PROBE_SETTINGS,
  ROLE_NAMES,
  settingsOfRoles,
} from '../records/settings/table';
import { decimal, jsonObject, list, price, wholeNumber } from './arguments';

const PARSERS: Partial<Record<InputKind, (text: string) => unknown>> = {
  integer: wholeNumber,
  number: decimal,
  list,
  price,
  json: jsonObject,
};

const ARGUMENTS: Partial<Record<InputKind, string>> = {
  integer: 'number',
  list: 'names',
  price: 'in,out[,cached]',
};

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function optionOf(name: string, setting: Setting, unset = describeUnset(setting)): Option {
  const { input, help, choices = {}, argument = ARGUMENTS[input] ?? input } = setting;
  if (input === 'switch') return new Option(flagOf(name), help);
  const option = new Option(
    `${flagOf(name)} <${argument}>`,
    unset ? `${help} (default: ${unset})` : help,
  );
  const parse = PARSERS[input];
  if (input === 'choice') return option.choices(Object.keys(choices));
  return parse ? option.argParser(parse) : option;
}

export function addFlags(command: Command, table: SettingTable, group?: string): Command {
  if (group) command.optionsGroup(group);
  for (const [name, setting] of Object.entries(table)) command.addOption(optionOf(name, setting));
  return command;
}

/** Commander cannot give null, so `none` is false here, and `capsIn` turns it. */
export function addCapFlags(command: Command): Command {
  command.optionsGroup('Spending:');
  for (const [name, setting] of Object.entries(CAP_SETTINGS)) {
    const option = optionOf(
      name,
      { ...setting, help: `${setting.help}; "none" lifts the cap` },
      '',
    );
    command.addOption(
      option.argParser((text) => text !== 'none' && PARSERS[setting.input]?.(text)),
    );
  }
  return command;
}

export function capsIn(flags: object): Given<typeof CAP_SETTINGS> {
  return mapValues(givenOf(CAP_SETTINGS, flags), (cap: unknown) =>
    typeof cap === 'number' ? cap : null,
  );
}

function addRoleFlags(command: Command): void {
  command.optionsGroup('Roles:');
  const { model: _, ...others } = ENDPOINT_SETTINGS;
  const likewise = Object.keys(others).map((name) => flagOf(name).slice(1));
  for (const role of ROLE_NAMES) {
    for (const [name, setting] of Object.entries<Setting>(settingsOfRoles([role]))) {
      const isModel = name === roleSetting(role, 'model');
      const help = `this role's own model. Likewise --${role}${likewise.join(', ')}`;
      const option = optionOf(name, isModel ? { ...setting, help } : setting);
      command.addOption(option.hideHelp(!isModel && setting.input !== 'prompt'));
    }
  }
}

/** Each says which designs take it, and with what default. */
function addDesignFlags(command: Command, omitted: readonly string[]): void {
  command.optionsGroup('Designs of agent:');
  for (const [name, setting] of Object.entries<Setting>(without(DESIGN_SETTINGS, omitted))) {
    const takers = AGENT_NAMES.flatMap((agent) => {
      const own = designOf({ agent }).settings?.[name];
      const unset = own && describeUnset(own);
      return own ? `${agent}${unset ? `, by default ${unset}` : ''}` : [];
    });
    command.addOption(
      optionOf(name, { ...setting, help: `${setting.help} (${takers.join('; ')})` }, ''),
    );
  }
}

/** All that says which models play, how they are asked, and what they may spend. */
export function addModelFlags(command: Command, omitted: readonly string[] = []): Command {
  addFlags(command, ENDPOINT_SETTINGS, 'Endpoint:');
  addDesignFlags(command, omitted);
  addRoleFlags(command);
  return addCapFlags(addFlags(command, REQUEST_SETTINGS, 'Requests:'));
}

export function addRunFlags(command: Command, omitted: readonly string[] = []): Command {
  command.option(
    '--dry-run',
    'print the first prompts and an estimate of tokens and cost, and run nothing',
  );
  return addModelFlags(addFlags(command, EPISODE_SETTINGS, 'Episodes:'), omitted);
}

export function addOwnProbeFlags(command: Command): Command {
  return addFlags(command, OWN_PROBE_SETTINGS, 'Your own probes:');
}
