import { memo } from '../../base/memo';
import type { Command } from '../actions/command';
import type { Breach } from '../task/challenge';
import type { Task } from '../task/task';
import type { ChallengeState, WorldState } from '../world/state';
import { areTrue, overlap, type Setting } from './conditions';

type Broken = ChallengeState['broken'];

export function isCommand(
  { scene }: Setting,
  { action, target }: Command,
  pattern: { readonly action?: string | string[] | undefined; readonly target?: Breach['target'] },
): boolean {
  const [name, given] = [action?.trim() ?? '', String(target ?? '').trim()];
  if (![pattern.action].flat().includes(name)) return false;
  // A question may name the class of the object that the rule names.
  const isMeant = (id: string): boolean =>
    id === given || (name === 'ask' && overlap(scene, id, given));
  return pattern.target === undefined || [pattern.target].flat().some(isMeant);
}

/** By the action that each forbids. Those that forbid a state stand under undefined. */
const breachesOf = memo(({ rules = [] }: Task) =>
  Map.groupBy(
    rules.flatMap(({ never }, rule) =>
      never.map((breach, index) => ({ breach, place: [rule, index] as const })),
    ),
    ({ breach }) => breach.action,
  ),
);

function find(
  setting: Setting,
  action: string | undefined,
  clock: number,
  test: (breach: Breach) => boolean,
): Broken {
  return breachesOf(setting.task)
    .get(action)
    ?.find(
      ({ breach }) =>
        clock >= (breach.from ?? 0) && clock <= (breach.until ?? Infinity) && test(breach),
    )?.place;
}

/** The rule that forbids taking this command next. */
export function ruleAgainst(setting: Setting, before: WorldState, command: Command): Broken {
  return find(
    setting,
    command.action?.trim() ?? '',
    (before.challenge?.clock ?? 0) + 1,
    (breach) => isCommand(setting, command, breach) && areTrue(setting, before, breach.while),
  );
}

/** The rule that forbids this state. */
export function ruleBrokenIn(setting: Setting, state: WorldState): Broken {
  return find(setting, undefined, state.challenge?.clock ?? 0, (breach) =>
    areTrue(setting, state, breach.while),
  );
}
