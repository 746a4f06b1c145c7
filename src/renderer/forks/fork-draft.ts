/** The fork form's values, and how they become a request. Only what differs from the parent is sent. */
import { roleSetting } from '../../records/settings/role-setting';
import type { RunSettings } from '../../records/settings/schema';
import type { DesignOutline, RoleOutline, SettingOutline } from '../../service/designs/views';
import type { ForkRequest } from '../../service/forks/requests';
import type { Relative } from '../../service/forks/views';
import { promptsIn } from '../launch/draft';
import {
  BLANK_ENDPOINT,
  readEndpoint,
  shownAddress,
  type EndpointDraft,
} from '../launch/endpoint-draft';
import { entryOf, isChanged, readEntries, type Entries, type Settings } from '../launch/entries';
import {
  defaultPrompt,
  isByHand,
  isSamePrompt,
  rolesInUse,
  settingsIn,
} from '../shared/design-facts';

export interface AgentChanges {
  readonly entries: Entries;
  /** By role. */
  readonly prompts: Readonly<Record<string, string | undefined>>;
  /** Null keeps the parent's. */
  readonly endpoint: EndpointDraft | null;
}

export const NO_CHANGES: AgentChanges = { entries: {}, prompts: {}, endpoint: null };

export interface ForkDraft {
  step: number | null;
  /** Empty for the one that played the step. */
  agent: string;
  /** Null for the one that is stored for the step. */
  summary: string | null;
  targetRoom: string;
  action: string;
  target: string;
  /** By the successor's key, so that none is lost, or sent for another. */
  changes: Readonly<Record<string, AgentChanges | undefined>>;
}

/** The agent that goes on, as it would with no changes. */
export interface Successor {
  /** Of its design, and of the run that it inherits from. */
  readonly key: string;
  readonly design: DesignOutline;
  /** Whether a model played the parent, so that there is an endpoint to inherit. */
  readonly inheritsEndpoint: boolean;
  /** Undefined while they load, and for a parent that has none or is not trusted. */
  readonly parent: RunSettings | undefined;
}

/** The episode that played a step: this one, or the ancestor that it shares the step with. */
export function ownerOf(
  family: readonly Relative[],
  id: string | null,
  step: number,
): Relative | undefined {
  const relative = family.find((each) => each.id === id);
  return relative && step < (relative.forkStep ?? 0)
    ? ownerOf(family, relative.parent, step)
    : relative;
}

/** The settings that a fork can change, each with the parent's value as its `unset`. Another design inherits only how the model is asked. */
export function changeableSettings({ design, parent }: Successor): SettingOutline[] {
  const given: Settings = parent ?? {};
  return settingsIn(design, 'design', 'requests', 'caps', 'probes').map((setting) => {
    const { group, name } = setting;
    const isInherited = group === 'requests' || (group !== 'caps' && parent?.agent === design.name);
    const value = isInherited ? given[name] : undefined;
    return value == null ? setting : { ...setting, unset: String(entryOf(setting, value)) };
  });
}

/** Each role that is in use, with the prompt that it has unless that is edited. */
export function rolePrompts(
  successor: Successor,
  { entries }: AgentChanges,
): { role: RoleOutline; inherited: string }[] {
  const { design, parent } = successor;
  const settings = changeableSettings(successor);
  const prompts = parent?.agent === design.name ? promptsIn(design, parent) : {};
  return rolesInUse(design, (name) => [
    entries[name] || settings.find((each) => each.name === name)?.unset,
  ]).map((role) => ({ role, inherited: prompts[role.name] ?? defaultPrompt(role) }));
}

/** Null if the form shows none. */
export function shownEndpoint(
  { design, inheritsEndpoint }: Successor,
  { endpoint }: AgentChanges,
): EndpointDraft | null {
  if (!design.isPaid) return null;
  return endpoint ?? (inheritsEndpoint ? null : BLANK_ENDPOINT);
}

/** What replaces the agent's own answers at the first step, as far as the form shows that for this design. */
export function readEdits(
  { summary, targetRoom, action, target }: ForkDraft,
  design: DesignOutline,
  storedSummary: string,
): Pick<ForkRequest, 'summary' | 'targetRoom' | 'action' | 'target'> {
  if (isByHand(design)) return {};
  const isEdited = summary !== null && summary !== storedSummary;
  return {
    summary: isEdited && design.repairs.includes('memory') ? summary : undefined,
    targetRoom: (design.repairs.includes('room') && targetRoom) || undefined,
    action: action || undefined,
    target: target || undefined,
  };
}

export function readChanges(
  designs: readonly DesignOutline[],
  successor: Successor,
  changes: AgentChanges,
): Settings {
  const { entries, prompts } = changes;
  const endpoint = shownEndpoint(successor, changes);
  const changed = changeableSettings(successor).filter((each) =>
    isChanged(each, entries[each.name]),
  );
  const edited = rolePrompts(successor, changes).flatMap(({ role: { name }, inherited }) => {
    const prompt = prompts[name] ?? inherited;
    return isSamePrompt(prompt, inherited) ? [] : [[roleSetting(name, 'prompt'), prompt] as const];
  });
  return {
    ...readEntries(changed, entries),
    ...Object.fromEntries(edited),
    // Only an address, and not a profile, moves the roles that have an endpoint of their own.
    ...(endpoint && readEndpoint(designs, { ...endpoint, baseUrl: shownAddress(endpoint) })),
  };
}
