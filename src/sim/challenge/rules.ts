import type { Command } from '../actions/command';
import { listOf } from '../goal/resolve-clause';
import type { Breach } from '../task/challenge';
import type { ChallengeState, WorldState } from '../world/state';
import { areTrue, overlap, type Setting } from './conditions';

type Broken = ChallengeState['broken'];

export function isCommand(
  { scene }: Setting,
  { action, target }: Command,
  pattern: { readonly action?: string | string[] | undefined; readonly target?: Breach['target'] },
): boolean {
  const given = String(target ?? '').trim();
  if (!listOf(pattern.action).includes(action?.trim() ?? '')) return false;
  const targets = listOf(pattern.target);
  // A question may name the class of the object that the rule names.
  return targets.length === 0 || targets.some((id) => id === given || overlap(scene, id, given));
}

function find(setting: Setting, clock: number, test: (breach: Breach) => boolean): Broken {
  for (const [rule, { never }] of (setting.task.rules ?? []).entries()) {
    const breach = never.findIndex(
      (each) => clock >= (each.from ?? 0) && clock <= (each.until ?? Infinity) && test(each),
    );
    if (breach >= 0) return [rule, breach];
  }
  return undefined;
}

/** The rule that forbids taking this command next. */
export function ruleAgainst(setting: Setting, before: WorldState, command: Command): Broken {
  return find(
    setting,
    (before.challenge?.clock ?? 0) + 1,
    (breach) => isCommand(setting, command, breach) && areTrue(setting, before, breach.while),
  );
}

/** The rule that forbids this state. */
export function ruleBrokenIn(setting: Setting, state: WorldState): Broken {
  return find(
    setting,
    state.challenge?.clock ?? 0,
    (breach) => !breach.action && areTrue(setting, state, breach.while),
  );
}
