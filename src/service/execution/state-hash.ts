/** `hashOf`, with the platform's SHA-256 and without writing out again what a step left unchanged. */
import { createHash, type Hash } from 'node:crypto';
import { sortedJson } from '../../base/hash';
import { memo } from '../../base/memo';
import type { GoalProgress, ObjectState, ObjectStates, WorldState } from '../../sim/world/state';

/** An object's entry in the JSON. The id is kept with it, since two objects may share one state. */
const entries = new WeakMap<ObjectState, { readonly id: string; readonly json: string }>();

function entryJson(id: string, state: ObjectState): string {
  let entry = entries.get(state);
  if (entry?.id !== id)
    entries.set(state, (entry = { id, json: `${JSON.stringify(id)}:${sortedJson(state)}` }));
  return entry.json;
}

/** The objects that were written last, which the next mostly share. `places` has each one's place among the entries. */
let last = {
  ids: [] as string[],
  places: [] as number[],
  states: [] as ObjectState[],
  entries: [] as string[],
};

/** An object's id is never a plain number, which JavaScript would put first. */
function objectsJson(objects: ObjectStates): string {
  const ids = Object.keys(objects);
  if (ids.length !== last.ids.length || ids.some((id, index) => id !== last.ids[index])) {
    const placeOf = new Map(ids.toSorted().map((id, place) => [id, place]));
    last = {
      ids,
      places: ids.map((id) => placeOf.get(id) ?? 0),
      states: [],
      entries: ids.map(() => ''),
    };
  }
  const states = Object.values(objects);
  states.forEach((state, index) => {
    if (state !== last.states[index])
      last.entries[last.places[index] ?? 0] = entryJson(ids[index] ?? '', state);
  });
  last.states = states;
  return `{${last.entries.join(',')}}`;
}

/** The JSON of some objects, and the hash of the last state with them as far as their end. */
const writtenOf = memo(
  (objects: ObjectStates): { readonly json: string; begun?: { head: string; hash: Hash } } => ({
    json: objectsJson(objects),
  }),
);

/** A state's JSON before its objects. */
function headOf({ challenge, highlighted, holding }: WorldState): string {
  const first = challenge ? `"challenge":${sortedJson(challenge)},` : '';
  return `{${first}"highlighted":${JSON.stringify(highlighted)},"holding":${JSON.stringify(holding)},"objects":`;
}

const progressJson = memo((progress: GoalProgress) => sortedJson(progress));

/** A state's JSON after its objects. */
function tailOf({ pose: { pitch, x, yaw, z }, progress }: WorldState): string {
  return `,"pose":${JSON.stringify({ pitch, x, yaw, z })},"progress":${progressJson(progress)}}`;
}

function digestOf(hash: Hash): string {
  return hash.digest('hex').slice(0, 16);
}

/** Most steps change only the pose, which comes late in the JSON, so the hash of what comes before it is kept. */
export function stateHashOf(state: WorldState): string {
  const written = writtenOf(state.objects);
  const head = headOf(state);
  if (written.begun?.head !== head)
    written.begun = { head, hash: createHash('sha256').update(head).update(written.json) };
  return digestOf(written.begun.hash.copy().update(tailOf(state)));
}

/** `hashOf([...parts, start])`. */
export function taskHashOf(parts: readonly [unknown, ...unknown[]], start: WorldState): string {
  return digestOf(
    createHash('sha256')
      .update(`${sortedJson(parts).slice(0, -1)},${headOf(start)}`)
      .update(writtenOf(start.objects).json)
      .update(`${tailOf(start)}]`),
  );
}
