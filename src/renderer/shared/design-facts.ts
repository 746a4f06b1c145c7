import type { DesignOutline, RoleOutline, SettingOutline } from '../../service/designs/views';

export function isByHand(design: DesignOutline | undefined): boolean {
  return design?.outside?.through === 'window';
}

export function settingsIn(
  design: DesignOutline | undefined,
  ...groups: SettingOutline['group'][]
): SettingOutline[] {
  return design?.settings.filter(({ group }) => groups.includes(group)) ?? [];
}

export function presetSetting(design: DesignOutline): SettingOutline | undefined {
  return design.settings.find(({ name }) => name === 'preset');
}

/** `valuesOf` gives the values that a setting takes: one in a run, and several presets in a study. */
export function rolesInUse(
  { roles }: DesignOutline,
  valuesOf: (setting: string) => readonly unknown[],
): RoleOutline[] {
  return roles.filter(
    ({ usedWith }) => !usedWith || valuesOf(usedWith.setting).includes(usedWith.value),
  );
}

export function defaultPrompt({ prompts }: RoleOutline): string {
  return Object.values(prompts).at(-1) ?? '';
}

/** A stored prompt may differ from its source in the white space at its ends. */
export function isSamePrompt(a: string, b: string): boolean {
  return a.trim() === b.trim();
}

/** The built-in version that this text is, if it is one. */
export function promptVersion({ prompts }: RoleOutline, text: string): string | undefined {
  return Object.entries(prompts).find(([, builtIn]) => isSamePrompt(builtIn, text))?.[0];
}
