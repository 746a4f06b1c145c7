import type { Design, Role } from '../../agents/design';
import type { DesignName } from '../../agents/registry';
import type { Setting } from '../../base/setting';

/** A setting, as a form needs it. */
export interface SettingOutline extends Pick<Setting, 'input' | 'label' | 'help' | 'choices'> {
  readonly name: string;
  /** Those of a role's own endpoint and prompt are not listed: they are `roleSetting(role, name)`. */
  readonly group: 'episodes' | 'endpoint' | 'design' | 'requests' | 'caps' | 'probes';
  /** What holds when it is not given, in words. For a `choice` it may be one of them. */
  readonly unset: string | null;
  /** The connection test takes it. */
  readonly isTested: boolean;
}

export interface RoleOutline extends Pick<Role, 'prompts' | 'variables' | 'usedWith'> {
  readonly name: string;
}

export interface DesignOutline extends Pick<Design, 'description' | 'isPaid' | 'outside'> {
  readonly name: DesignName;
  readonly isConversation: boolean;
  readonly isPrivileged: boolean;
  /** Those that reach it with its default settings. A fork can edit the summary with `memory`, and the target room with `room`. */
  readonly repairs: readonly string[];
  readonly roles: readonly RoleOutline[];
  readonly settings: readonly SettingOutline[];
}
