/** One clause's course with one of the objects that could meet it. */
import { memo } from '../../base/memo';
import type { ActionName } from '../../sim/actions/table';
import type { GoalClause, Predicate } from '../../sim/goal/goal';
import { neededObjects, placesOf } from '../../sim/goal/needs';
import type { SceneObject } from '../../sim/scene/scene';
import { findObject, roomOf } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import type { Trace, TracedStep, View } from '../diagnosis/trace';

/** The start, or the world after a step. */
export interface Position extends View {
  readonly index: number;
  readonly state: WorldState;
}

export interface Pursuit {
  readonly trace: Trace;
  readonly clause: GoalClause;
  readonly object: SceneObject;
  /** The action that makes the clause true. */
  readonly verb: ActionName;
  /** For a clause that moves the object: the surfaces that would do. */
  readonly places: readonly SceneObject[];
  /** The positions at which the agent was in the object's room. */
  readonly visits: readonly Position[];
  /** The first position at which the object was in view, or Infinity. */
  readonly seenAt: number;
}

export const positionsOf = memo(({ simulation, start, steps }: Trace): Position[] => [
  { index: 0, room: start.room, visible: start.visible, state: simulation.start },
  ...steps.map(({ index, room, visible, after }) => ({ index, room, visible, state: after })),
]);

export function verbFor(predicate: Predicate): ActionName {
  switch (predicate.kind) {
    case 'visited':
      return 'move_to';
    case 'on_top_of':
    case 'inside':
      return 'place_on';
    case 'holding':
      return predicate.value ? 'pick_up' : 'drop_held';
    case 'is_on':
      return predicate.value ? 'turn_on' : 'turn_off';
    case 'is_open':
      return predicate.value ? 'open' : 'close';
    case 'is_filled':
      return predicate.value ? 'fill' : 'pour';
  }
}

export function pursuitOf(trace: Trace, clause: GoalClause, object: SceneObject): Pursuit {
  const positions = positionsOf(trace);
  return {
    trace,
    clause,
    object,
    verb: verbFor(clause.predicate),
    places: placesOf(trace.simulation.scene, clause),
    visits: positions.filter(({ room, state }) => room === roomOf(state.objects, object)),
    seenAt: positions.find(({ visible }) => visible.includes(object.id))?.index ?? Infinity,
  };
}

/** What a step is done to: for an action that uses the held object that one, and otherwise its target. */
export function subjectOf({ simulation }: Trace, step: TracedStep): SceneObject | undefined {
  const usesHeld = step.verb === 'place_on' || step.verb === 'drop_held' || step.verb === 'pour';
  return usesHeld ? findObject(simulation.scene, step.before.holding) : step.object;
}

/** Whether a room holds an object or a place that the goal still needs. */
export function holdsNeeded({ simulation }: Trace, state: WorldState, room: string): boolean {
  return neededObjects(simulation.scene, simulation.goal, state.progress).some(
    (object) => roomOf(state.objects, object) === room,
  );
}

/** The step went to another room, in which nothing could be done for the goal. */
export function isDetour(trace: Trace, step: TracedStep): boolean {
  return step.room !== step.from.room && !holdsNeeded(trace, step.before, step.room);
}
