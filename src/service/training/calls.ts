/** A call of a method of `Slots`, as it passes between threads. */
import { InputError } from '../../base/errors';
import type { Finished, Slots } from './slots';

export type Method = Exclude<keyof Slots, 'takeFinished'>;

export interface Call {
  readonly method: Method;
  readonly input: readonly unknown[];
}

/** An error loses its class between threads, so a refusal travels as a value. */
export interface Returned {
  readonly result?: unknown;
  readonly refusal?: string;
  readonly finished: readonly Finished[];
}

export function perform(slots: Slots, { method, input }: Call): Returned {
  try {
    const result = (slots[method] as (...input: readonly unknown[]) => unknown)(...input);
    return { result, finished: slots.takeFinished() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message, finished: slots.takeFinished() };
  }
}
