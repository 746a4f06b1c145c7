import { hashOf, sortedJson } from '../../base/hash';
import { memo } from '../../base/memo';
import type { Simulation } from '../simulation';
import type { ObjectState, ObjectStates, WorldState } from '../world/state';
import { isTimed } from './challenge/policy';

const jsonOf = memo((state: ObjectState) => sortedJson(state));

/** Only the objects that differ from the start are hashed, which are few. */
const hasherFor = memo(({ start }: Simulation) =>
  memo((objects: ObjectStates) => {
    const differs = (id: string): boolean => {
      const [was, now] = [start.objects[id], objects[id]];
      return was !== now && (!was || !now || jsonOf(was) !== jsonOf(now));
    };
    return hashOf(
      Object.fromEntries(
        Object.keys(objects)
          .filter(differs)
          .map((id) => [id, objects[id]]),
      ),
    );
  }),
);

/** What is highlighted makes no difference to the solver, nor does the clock once nothing is due. */
export function stateKey(simulation: Simulation, state: WorldState): string {
  const { pose, holding, objects, progress, challenge } = state;
  const rest = challenge && [
    challenge.asked,
    challenge.shown,
    challenge.ending,
    isTimed(simulation, state) && challenge.clock,
  ];
  return JSON.stringify([pose, holding, progress, hasherFor(simulation)(objects), rest]);
}
