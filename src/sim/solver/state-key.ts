import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { Simulation } from '../simulation';
import type { ObjectStates, WorldState } from '../world/state';
import { isTimed } from './challenge/policy';

const hashOfObjects = memo((objects: ObjectStates) => hashOf(objects));

/** What is highlighted makes no difference to the solver, nor does the clock once nothing is due. */
export function stateKey(simulation: Simulation, state: WorldState): string {
  const { pose, holding, objects, progress, challenge } = state;
  const rest = challenge && [
    challenge.asked,
    challenge.shown,
    challenge.ending,
    isTimed(simulation, state) && challenge.clock,
  ];
  return JSON.stringify([pose, holding, progress, hashOfObjects(objects), rest]);
}
