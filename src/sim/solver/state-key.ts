import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { ObjectStates, WorldState } from '../world/state';

const hashOfObjects = memo((objects: ObjectStates) => hashOf(objects));

/** What is highlighted makes no difference to the solver. */
export function stateKey({ pose, holding, objects, progress }: WorldState): string {
  return JSON.stringify([pose, holding, progress, hashOfObjects(objects)]);
}
