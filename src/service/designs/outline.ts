import { designOf, repairsReaching, type DesignName } from '../../agents/registry';
import { describeUnset, type Setting } from '../../base/setting';
import { TEST_SETTINGS } from '../../models/settings';
import { agentSpecOf } from '../../records/settings/freeze';
import { EPISODE_SETTINGS, settingsOfDesign } from '../../records/settings/table';
import type { DesignOutline, SettingOutline } from './views';

function settingsOutline(agent: DesignName): SettingOutline[] {
  const { roles: _, ...groups } = settingsOfDesign(agent);
  return Object.entries({ episodes: EPISODE_SETTINGS, ...groups }).flatMap(([group, table]) =>
    Object.entries<Setting>(table).map(([name, setting]) => {
      const { input, label, help, choices } = setting;
      const unset = describeUnset(setting) ?? null;
      return {
        name,
        group: group as SettingOutline['group'],
        input,
        label,
        help,
        choices,
        unset,
        isTested: name in TEST_SETTINGS,
      };
    }),
  );
}

export function outlineOf(agent: DesignName): DesignOutline {
  const {
    description,
    isPaid,
    isConversation = false,
    isPrivileged = false,
    outside,
    roles = {},
  } = designOf({ agent });
  return {
    name: agent,
    description,
    isPaid,
    isConversation,
    isPrivileged,
    outside,
    repairs: Object.keys(repairsReaching(agentSpecOf({ agent })) ?? {}),
    roles: Object.entries(roles).map(([name, { prompts, variables, usedWith }]) => ({
      name,
      prompts,
      variables,
      usedWith,
    })),
    settings: settingsOutline(agent),
  };
}
