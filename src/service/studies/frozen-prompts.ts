/** A study keeps the built-in prompts that it began with, though a later version has other defaults. */
import { ofRole, type AgentSpec, type Role } from '../../agents/design';
import { designOf } from '../../agents/registry';
import { hashOf } from '../../base/hash';
import { specOf, type RunRow } from '../../records/run';
import { freezeTemplate } from '../../records/settings/freeze';
import { roleSetting } from '../../records/settings/role-setting';
import type { RunSettings } from '../../records/settings/schema';
import { rolesInUse, type RoleName } from '../../records/settings/table';

/** The version of a role's built-in prompts that one of these runs froze, if any did. */
function versionIn(
  specs: readonly AgentSpec[],
  role: string,
  { prompts }: Role,
): string | undefined {
  return Object.entries(prompts).find(([, text]) =>
    specs.some(({ templates }) => hashOf(templates[role] ?? null) === hashOf(freezeTemplate(text))),
  )?.[0];
}

/** A cell that has a run keeps that run's prompts. A new one takes those of the cells that name none. */
export function withFrozenPrompts(
  cells: readonly RunSettings[],
  runs: readonly RunRow[],
): RunSettings[] {
  return cells.map((cell) => {
    const { roles = {} } = designOf(cell);
    const kept = rolesInUse(cell.agent, cell).flatMap((role) => {
      const name = roleSetting(role as RoleName, 'prompt');
      const naming = cells.filter((each) => each[name] !== undefined).map((each) => each.name);
      const peers = runs.filter((run) => run.agent === cell.agent && !naming.includes(run.name));
      const own = peers.filter((run) => run.name === cell.name);
      const version = versionIn(
        (own.length > 0 ? own : peers).map(specOf),
        role,
        ofRole(roles, role),
      );
      return version && cell[name] === undefined ? [[name, version] as const] : [];
    });
    return { ...cell, ...Object.fromEntries(kept) };
  });
}
