import { hash } from 'node:crypto';
import { sortedJson } from '../sim/hash';
import { memo } from '../sim/memo';
import type { ObjectStates, WorldState } from '../sim/world/state';

const partJson = memo(sortedJson);

/** An object's id is never a plain number, which JavaScript would put first. */
const objectsJson = memo((objects: ObjectStates) => {
  const entries = Object.keys(objects)
    .sort()
    .map((id) => `${JSON.stringify(id)}:${partJson(objects[id] ?? {})}`);
  return `{${entries.join(',')}}`;
});

/** `hashOf(state)`, with the platform's SHA-256 and without writing out again what a step left unchanged. */
export const stateHashOf = memo(
  ({ highlighted, holding, objects, pose, progress }: WorldState): string => {
    const before = JSON.stringify({ highlighted, holding }).slice(0, -1);
    const after = sortedJson({ pose, progress }).slice(1);
    return hash('sha256', `${before},"objects":${objectsJson(objects)},${after}`).slice(0, 16);
  },
);
