import { MOST_STEPS } from '../rules';
import type { Simulation } from '../simulation';
import type { WorldState } from '../world/state';
import { nextStep } from './solver';
import { stateKey } from './state-key';

/**
 * Gives the length of the solver's plan from a state, or null if it finds none. The plans from one
 * episode's states soon run together, so each is followed only until it meets an earlier one.
 */
export function stepCounter(simulation: Simulation): (state: WorldState) => number | null {
  const known = new Map<string, number | null>();
  return (from) => {
    const walked: string[] = [];
    let rest: number | null = 0;
    for (let state = from; !simulation.isSuccess(state);) {
      const key = stateKey(simulation, state);
      if (known.has(key)) {
        rest = known.get(key) ?? null;
        break;
      }
      const isCircle = walked.includes(key);
      walked.push(key);
      const step = walked.length <= MOST_STEPS && !isCircle ? nextStep(simulation, state) : null;
      if (!step) {
        rest = null;
        break;
      }
      state = step.after;
    }
    for (const key of walked.reverse()) known.set(key, rest === null ? null : ++rest);
    return rest;
  };
}
