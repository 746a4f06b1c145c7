/** How each rule of a challenge task stands at a frame. */
import { isTrue, type Setting } from '../../sim/challenge/conditions';
import type { Breach, Rule } from '../../sim/task/challenge';
import { saidAt } from '../../sim/task/said-at';
import type { WorldState } from '../../sim/world/state';
import type { Frame } from './frames';

/** A rule `applies` while a single step could break it. It is `said` while none could. */
export type RuleState = 'unsaid' | 'said' | 'applies' | 'broken';

export interface StatedRule extends Rule {
  /** From 1. */
  readonly number: number;
  readonly saidAt: number;
}

export function statedRules(task: Setting['task']): StatedRule[] {
  return (task.rules ?? []).map((rule, place) => ({
    ...rule,
    number: place + 1,
    saidAt: saidAt(task, rule.text),
  }));
}

/** An action is forbidden while all its conditions hold. A state is one change away while all but one do. */
function isNear(setting: Setting, state: WorldState, next: number, breach: Breach): boolean {
  if (next < (breach.from ?? 0) || next > (breach.until ?? Infinity)) return false;
  const lacking = (breach.while ?? []).filter((each) => !isTrue(setting, state, each));
  return lacking.length <= (breach.action ? 0 : 1) && !lacking.some(({ atStart }) => atStart);
}

/** The number of the rule that this frame's step broke. */
export function brokenAt({ state }: Frame): number | undefined {
  const [place] = state.challenge?.broken ?? [];
  return place === undefined ? undefined : place + 1;
}

export function ruleStateAt(setting: Setting, rule: StatedRule, frame: Frame): RuleState {
  if (frame.index < rule.saidAt) return 'unsaid';
  if (brokenAt(frame) === rule.number) return 'broken';
  const isLive = rule.never.some((breach) => isNear(setting, frame.state, frame.index + 1, breach));
  return isLive ? 'applies' : 'said';
}
