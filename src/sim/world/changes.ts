import { FLAGS } from '../scene/scene';
import type { Change, StatePatch, WorldState } from './state';

const FIELDS = [...FLAGS, 'on_top_of'] as const;

/** A step's `delta`. The pose is left out, since every observation gives it. */
export function changesOf(before: WorldState, patch: StatePatch): Change[] {
  const changes: Change[] = [];
  const note = (
    object: string,
    field: string,
    from: Change['from'] = null,
    to: Change['to'] = null,
  ): void => {
    if (from !== to) changes.push({ object, field, from, to });
  };
  for (const id in patch.objects) {
    const [was, now] = [before.objects[id], patch.objects[id]];
    if (was !== now) for (const field of FIELDS) note(id, field, was?.[field], now?.[field]);
  }
  for (const field of ['holding', 'highlighted'] as const)
    if (field in patch) note('agent', field, before[field], patch[field]);
  return changes;
}
