import type { Pose } from '../geometry/pose';
import type { Vec3 } from '../geometry/vector';
import type { Flags } from '../scene/scene';

/** Where a portable object rests, in world coordinates, as if any drawer that holds it were shut. */
export interface Spot {
  readonly position: Vec3;
  readonly yaw: number;
  readonly room: string;
}

export interface ObjectState extends Flags {
  /** Portable objects only: the supporting surface, or null on the floor and in the hand. */
  readonly on_top_of?: string | null;
  /** Portable objects only: null in the hand. */
  readonly spot?: Spot | null;
}

export type ObjectStates = Readonly<Record<string, ObjectState>>;

/** For each goal clause, the objects for which it has been achieved and still stands. */
export type GoalProgress = Readonly<Record<string, readonly string[]>>;

/** The ways in which a challenge task ends before its step limit. */
export type Ending = 'success' | 'false_done' | 'false_cannot' | 'rule_broken';

/** What can change in a challenge task alone. */
export interface ChallengeState {
  /** The number of steps taken, refused ones too. */
  readonly clock: number;
  /** What was said to the agent at the last step. */
  readonly messages: readonly string[];
  /** What each question so far was about. */
  readonly asked: readonly string[];
  /** The objects whose place or state the agent has seen, of those that the obstacles name. */
  readonly shown: readonly string[];
  readonly ending?: Ending;
  /** The rule that was broken, and which entry of its `never`, both from 0. */
  readonly broken?: readonly [rule: number, breach: number];
}

/** All that can change in an episode, as plain JSON. It is never mutated. */
export interface WorldState {
  readonly pose: Pose;
  readonly holding: string | null;
  readonly highlighted: string | null;
  /** Every object that has a flag or is portable. */
  readonly objects: ObjectStates;
  readonly progress: GoalProgress;
  /** Absent in any other task, whose hashes it would change. */
  readonly challenge?: ChallengeState;
}

/** One entry of a step's `delta`. The agent's own fields stand under the object `agent`. */
export interface Change {
  readonly object: string;
  readonly field: string;
  readonly from: string | number | boolean | null;
  readonly to: string | number | boolean | null;
}

/** What differs from the state before: any of the top-level fields, and only the changed objects. */
export type StatePatch = Partial<WorldState>;

/** Once it has met several scenes' objects, V8 takes twenty times as long to spread them as to assign them. */
export function copyOf(objects: ObjectStates): Record<string, ObjectState> {
  return Object.assign({}, objects);
}

export function applyPatch(state: WorldState, patch: StatePatch): WorldState {
  const objects = patch.objects
    ? Object.assign(copyOf(state.objects), patch.objects)
    : state.objects;
  return { ...state, ...patch, objects };
}

export function stateAfter(
  start: WorldState,
  steps: readonly { readonly patch: StatePatch }[],
): WorldState {
  return steps.reduce((state, { patch }) => applyPatch(state, patch), start);
}

/** The patch that changes some fields of one object. */
export function changing(state: WorldState, id: string, fields: ObjectState): ObjectStates {
  return { [id]: { ...state.objects[id], ...fields } };
}
