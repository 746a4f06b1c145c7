import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { Simulation } from '../simulation';
import type { ObjectStates, WorldState } from '../world/state';
import { LONGEST_PLAN, nextStep } from './solver';

const hashOfObjects = memo((objects: ObjectStates) => hashOf(objects));

/** What is highlighted makes no difference to the solver. */
function keyOf({ pose, holding, objects, progress }: WorldState): string {
  return JSON.stringify([pose, holding, progress, hashOfObjects(objects)]);
}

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
      const key = keyOf(state);
      if (known.has(key)) {
        rest = known.get(key) ?? null;
        break;
      }
      walked.push(key);
      const step = walked.length <= LONGEST_PLAN ? nextStep(simulation, state) : null;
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
