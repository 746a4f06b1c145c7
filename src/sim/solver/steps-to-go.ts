import { MOST_STEPS } from '../rules';
import type { Simulation } from '../simulation';
import type { WorldState } from '../world/state';
import { nextStep } from './solver';
import { stateKey } from './state-key';

/** It pauses before each step that the solver must work out, so that its caller can do other work, or give it up. */
export type Count = Generator<undefined, number | null>;

/**
 * Counts the length of the solver's plan from a state, or null if it finds none. The plans from one
 * episode's states soon run together, so each is followed only until it meets an earlier one.
 */
export function stepCounter(simulation: Simulation): (state: WorldState) => Count {
  const known = new Map<string, number | null>();
  return function* (from) {
    const walked = new Set<string>();
    let rest: number | null = 0;
    for (let state = from; !simulation.isSuccess(state);) {
      const key = stateKey(simulation, state);
      if (known.has(key)) {
        rest = known.get(key) ?? null;
        break;
      }
      yield;
      const isCircle = walked.has(key);
      walked.add(key);
      const step = walked.size <= MOST_STEPS && !isCircle ? nextStep(simulation, state) : null;
      if (!step) {
        rest = null;
        break;
      }
      state = step.after;
    }
    for (const key of [...walked].reverse()) known.set(key, rest === null ? null : ++rest);
    return rest;
  };
}
