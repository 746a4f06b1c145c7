/** The protocol's observation, in the form that is quickest to write here and to read in Python's `training/packed.py`. */
import type { Observation } from '../../sim/world/observation';
import type { Situation } from '../../sim/world/sight';
import { admissibleIn, locate } from '../protocol/sight';

/**
 * It lacks the fields that never change. `visible` has seven values an object, and `admissible` a line a command.
 * JSON leaves out what is undefined.
 */
export function packed(
  observation: Observation,
  situation: Situation,
  hasCommands: boolean,
  text: string | undefined,
): object {
  const visible: unknown[] = [];
  for (const seen of observation.visible) {
    const { room, partOf, distance } = locate(situation, seen.id, observation.room);
    visible.push(seen.id, seen.class, seen.near, seen.state, room, partOf, distance);
  }
  const {
    step,
    stepsLeft,
    room,
    adjacentRooms,
    holding,
    highlighted,
    pose,
    messages = [],
    questionsLeft,
  } = observation;
  const admissible = hasCommands ? admissibleIn(observation).join('\n') : undefined;
  return {
    step,
    stepsLeft,
    room,
    adjacentRooms,
    visible,
    holding,
    highlighted,
    pose,
    messages,
    questionsLeft,
    admissible,
    text,
  };
}

/** Python's quick reader refuses half a surrogate pair, which an action's text may hold. It becomes U+FFFD. */
export function wellFormedJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(?:\\|(ud[89a-f]\w\w))/g, (escape, half) =>
    half ? '\\ufffd' : escape,
  );
}
