/** From settings to the spec that a run freezes, and back. */
import { isDeepStrictEqual } from 'node:util';
import { ofRole, type AgentSpec } from '../../agents/design';
import { actionGuide } from '../../agents/fields';
import { locateProbe, referenceOf } from '../../agents/own/locate';
import type { OwnProbes } from '../../agents/own/own-probes';
import { PROBE_NAMES } from '../../agents/probe-names';
import { designOf, mainEndpoint } from '../../agents/registry';
import {
  formatTemplate,
  parseTemplate,
  templateFaults,
  type Template,
} from '../../agents/template';
import { InputError } from '../../base/errors';
import { fromStored, givenOf, toStored } from '../../base/setting';
import { checkedEndpoint, type Endpoint } from '../../models/endpoint';
import { isElsewhere, roleEndpoint } from '../../models/inherit';
import {
  ENDPOINT_SETTINGS,
  REQUEST_SETTINGS,
  type EndpointSettings,
  type RequestSettings,
} from '../../models/settings';
import { specOf, type RunRow } from '../run';
import { endpointIn } from './layers';
import { askedLimits } from './limits';
import { roleSetting } from './role-setting';
import { runSettingsSchema, type RunSettings, type SomeSettings } from './schema';
import { EPISODE_SETTINGS, rolesInUse, type RoleName } from './table';

/** The setting that a fault of a role's endpoint is told under: the role's own, if that was given. */
export function settingAtFault(
  settings: SomeSettings,
  role: string,
  name: keyof EndpointSettings,
): string {
  return endpointIn(settings, role)[name] === undefined ? name : roleSetting(role, name);
}

function endpointOf(settings: SomeSettings, role: string): Endpoint {
  const [shared, own] = [endpointIn(settings), endpointIn(settings, role)];
  return checkedEndpoint(
    { ...givenOf(REQUEST_SETTINGS, settings), ...roleEndpoint(shared, own) },
    (name) =>
      isElsewhere(shared, own) ? roleSetting(role, name) : settingAtFault(settings, role, name),
  );
}

/** The actions' wording is written into it, so that a later edit of their table cannot change a resumed run. */
export function freezeTemplate(text: string): Template {
  return parseTemplate(text.replace(/\{\{\s*actions\s*\}\}/g, () => actionGuide()));
}

type Prompted = Pick<AgentSpec, 'agent' | 'options'>;

/** One line for each fault. */
export function promptFaults(spec: Prompted, name: string, template: Template): string[] {
  const role = ofRole(designOf(spec).roles ?? {}, name);
  return [
    ...templateFaults(template, name, Object.keys(role.variables)),
    ...(role.promptFaults?.(template, spec.options) ?? []),
  ];
}

/** `prompt` is a template's text, or the version of a built-in one. Without it the latest is taken. */
export function checkedTemplate(spec: Prompted, role: string, prompt?: string): Template {
  const builtIn = new Map(Object.entries(ofRole(designOf(spec).roles ?? {}, role).prompts));
  const chosen = prompt ?? [...builtIn.keys()].at(-1) ?? '';
  const template = freezeTemplate(builtIn.get(chosen) ?? chosen);
  const faults = promptFaults(spec, role, template);
  if (faults.length > 0) throw new InputError(faults.join('\n'), roleSetting(role, 'prompt'));
  return template;
}

export function ownProbesOf(settings: SomeSettings): OwnProbes | undefined {
  const given = PROBE_NAMES.flatMap((probe) => {
    const name = roleSetting(probe, 'probe');
    const reference = settings[name];
    return reference ? [[probe, locateProbe(reference, name)] as const] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

export function agentSpecOf(settings: SomeSettings & { readonly agent: string }): AgentSpec {
  const { agent } = settings;
  const options = toStored(designOf(settings).settings ?? {}, settings);
  const roles = rolesInUse(agent, settings) as RoleName[];
  const byRole = <Value>(value: (role: RoleName) => Value): Record<string, Value> =>
    Object.fromEntries(roles.map((role) => [role, value(role)]));
  return {
    agent,
    options,
    own: ownProbesOf(settings),
    endpoints: byRole((role) => endpointOf(settings, role)),
    templates: byRole((role) =>
      checkedTemplate({ agent, options }, role, settings[roleSetting(role, 'prompt')]),
    ),
  };
}

/** The endpoint and request settings of the role that chooses the action. */
export function mainModelSettings(spec: AgentSpec): EndpointSettings & RequestSettings {
  return fromStored({ ...ENDPOINT_SETTINGS, ...REQUEST_SETTINGS }, mainEndpoint(spec) ?? {});
}

/** Each role's prompt, and the endpoint of each that has one of its own. */
function roleSettingsOf(spec: AgentSpec): [string, unknown][] {
  const shared = givenOf(ENDPOINT_SETTINGS, mainModelSettings(spec));
  return Object.entries(spec.endpoints).flatMap(([role, endpoint]) => {
    const own = fromStored(ENDPOINT_SETTINGS, endpoint);
    const prompt = formatTemplate(ofRole(spec.templates, role)).replace(
      actionGuide(),
      '{{actions}}',
    );
    return Object.entries({ ...(!isDeepStrictEqual(own, shared) && own), prompt }).map(
      ([name, value]): [string, unknown] => [roleSetting(role, name), value],
    );
  });
}

/** The settings that would freeze the same spec again. */
export function settingsOf(run: RunRow): RunSettings {
  const spec = specOf(run);
  const { outside, settings = {} } = designOf(spec);
  if (outside) throw new InputError(`No built-in agent played "${run.name}".`);
  const own = Object.entries(spec.own ?? {}).map(
    ([probe, source]) => [roleSetting(probe, 'probe'), referenceOf(source)] as const,
  );
  return runSettingsSchema.parse({
    name: run.name,
    agent: spec.agent,
    ...fromStored(EPISODE_SETTINGS, { ...spec, ...askedLimits(spec) }),
    ...fromStored(settings, spec.options),
    ...mainModelSettings(spec),
    ...Object.fromEntries([...roleSettingsOf(spec), ...own]),
  });
}
