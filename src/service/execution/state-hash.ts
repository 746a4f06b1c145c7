/** `hashOf`, with the platform's SHA-256 and without writing out again what a step left unchanged. */
import { hash } from 'node:crypto';
import { sortedJson } from '../../base/hash';
import { memo } from '../../base/memo';
import type { ObjectState, ObjectStates, WorldState } from '../../sim/world/state';

/** An object's entry in the JSON. The id is kept with it, since two objects may share one state. */
const entries = new WeakMap<ObjectState, { readonly id: string; readonly json: string }>();

function entryJson(id: string, state: ObjectState): string {
  let entry = entries.get(state);
  if (entry?.id !== id)
    entries.set(state, (entry = { id, json: `${JSON.stringify(id)}:${sortedJson(state)}` }));
  return entry.json;
}

/** An object's id is never a plain number, which JavaScript would put first. */
const objectsJson = memo((objects: ObjectStates) => {
  const ids = Object.keys(objects).sort();
  return `{${ids.map((id) => entryJson(id, objects[id] ?? {})).join(',')}}`;
});

function stateJson({
  challenge,
  highlighted,
  holding,
  objects,
  pose,
  progress,
}: WorldState): string {
  const before = sortedJson({ ...(challenge && { challenge }), highlighted, holding }).slice(0, -1);
  return `${before},"objects":${objectsJson(objects)},${sortedJson({ pose, progress }).slice(1)}`;
}

function hashOfJson(json: string): string {
  return hash('sha256', json).slice(0, 16);
}

export function stateHashOf(state: WorldState): string {
  return hashOfJson(stateJson(state));
}

/** `hashOf([...parts, start])`. */
export function taskHashOf(parts: readonly [unknown, ...unknown[]], start: WorldState): string {
  return hashOfJson(`${sortedJson(parts).slice(0, -1)},${stateJson(start)}]`);
}
