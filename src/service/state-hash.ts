/** `hashOf`, with the platform's SHA-256 and without writing out again what a step left unchanged. */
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

function stateJson({ highlighted, holding, objects, pose, progress }: WorldState): string {
  const before = JSON.stringify({ highlighted, holding }).slice(0, -1);
  return `${before},"objects":${objectsJson(objects)},${sortedJson({ pose, progress }).slice(1)}`;
}

function hashOfJson(json: string): string {
  return hash('sha256', json).slice(0, 16);
}

export const stateHashOf = memo((state: WorldState): string => hashOfJson(stateJson(state)));

/** `hashOf([...parts, start])`. */
export function taskHashOf(parts: readonly [unknown, ...unknown[]], start: WorldState): string {
  return hashOfJson(`${sortedJson(parts).slice(0, -1)},${stateJson(start)}]`);
}
