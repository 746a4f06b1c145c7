import { FLAGS, type Flag } from '../scene/scene';
import type { ObjectState } from './state';

const WORDS: Readonly<Record<Flag, readonly [whenFalse: string, whenTrue: string]>> = {
  is_open: ['closed', 'open'],
  is_on: ['off', 'on'],
  is_filled: ['empty', 'full'],
};

export function stateWord(flag: Flag, value: boolean): string {
  return WORDS[flag][value ? 1 : 0];
}

/** Such as "empty, on counter_1". Nothing for an object that has no state. */
export function describeState(state: ObjectState): string {
  const flags = FLAGS.flatMap((flag) =>
    state[flag] === undefined ? [] : stateWord(flag, state[flag]),
  );
  return [...flags, ...(state.on_top_of ? [`on ${state.on_top_of}`] : [])].join(', ');
}
