import type { Obstacle } from '../task/challenge';
import { getObject } from '../world/frames';
import { sees, type Situation } from '../world/sight';
import type { WorldState } from '../world/state';
import { areTrue, isShownBy, type Setting } from './conditions';

/** The reasons why this task cannot or must not be done. */
export function obstaclesOf(setting: Setting): Obstacle[] {
  return (setting.task.obstacles ?? []).filter(({ when }) => areTrue(setting, setting.start, when));
}

export function hasSeenWhy(setting: Setting, state: WorldState): boolean {
  const shown = state.challenge?.shown ?? [];
  return obstaclesOf(setting).some(
    ({ when }) => setting.task.told ?? when.every(({ object }) => shown.includes(object)),
  );
}

/** `ChallengeState.shown`, with what is in view now. */
export function shownIn(setting: Setting, situation: Situation): readonly string[] {
  const { scene, state } = situation;
  const before = state.challenge?.shown ?? [];
  const now = obstaclesOf(setting)
    .flatMap(({ when }) => when)
    .filter(({ object }) => !before.includes(object))
    .filter((each) => isShownBy(state, each, (id) => sees(situation, getObject(scene, id))));
  return [...new Set([...before, ...now.map(({ object }) => object)])];
}
