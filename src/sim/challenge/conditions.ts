import { listOf } from '../goal/resolve-clause';
import { isNamed } from '../scene/matching';
import { FLAGS, type Scene } from '../scene/scene';
import type { Answer, Condition } from '../task/challenge';
import type { Task } from '../task/task';
import { getObject } from '../world/frames';
import { stateWord } from '../world/state-words';
import type { WorldState } from '../world/state';

/** What a condition is tested against, besides the state. A `Simulation` is one. */
export interface Setting {
  readonly scene: Scene;
  readonly task: Task;
  readonly start: WorldState;
}

/** Whether two names, each a class or an id, can mean one object. */
export function overlap(scene: Scene, first: string, second: string): boolean {
  return scene.objects.some((object) => isNamed(object, first) && isNamed(object, second));
}

export function answerTo({ scene, task }: Setting, subject: string): Answer | undefined {
  return task.answers?.find(({ about }) => about.some((name) => overlap(scene, name, subject)));
}

function wasAsked(setting: Setting, state: WorldState, id: string): boolean {
  if (setting.task.told) return true;
  const answer = answerTo(setting, id);
  return !!answer && !!state.challenge?.asked.some((each) => answerTo(setting, each) === answer);
}

function passes(setting: Setting, state: WorldState, condition: Condition): boolean {
  const { object: id, holding, asked, on_top_of } = condition;
  if (holding !== undefined) return (state.holding === id) === holding;
  if (asked !== undefined) return wasAsked(setting, state, id) === asked;
  const object = state.objects[id];
  if (typeof on_top_of === 'string') return object?.on_top_of === on_top_of;
  if (on_top_of) return on_top_of.includes(object?.on_top_of ?? '');
  return FLAGS.every((flag) => condition[flag] === undefined || condition[flag] === object?.[flag]);
}

export function isTrue(setting: Setting, state: WorldState, condition: Condition): boolean {
  return passes(setting, condition.atStart ? setting.start : state, condition) !== !!condition.not;
}

export function areTrue(
  setting: Setting,
  state: WorldState,
  conditions: readonly Condition[] = [],
): boolean {
  return conditions.every((condition) => isTrue(setting, state, condition));
}

/** Whether a view settles a condition: it has the object, or else each surface that the object is not on. */
export function isShownBy(
  state: WorldState,
  { object, on_top_of }: Condition,
  isVisible: (id: string) => boolean,
): boolean {
  const surfaces = listOf(on_top_of);
  const isElsewhere = !surfaces.includes(state.objects[object]?.on_top_of ?? '');
  return isVisible(object) || (surfaces.length > 0 && isElsewhere && surfaces.every(isVisible));
}

/** How the object of a condition stands in a state, such as "oven_1 is on". */
export function describeObject(scene: Scene, state: WorldState, condition: Condition): string {
  const { id } = getObject(scene, condition.object);
  const object = state.objects[id];
  const flag = FLAGS.find((each) => condition[each] !== undefined);
  if (flag) return `${id} is ${stateWord(flag, object?.[flag] === true)}`;
  return state.holding === id
    ? `${id} is in the hand`
    : `${id} is on ${object?.on_top_of ?? 'the floor'}`;
}
