/** An episode as diagnosis reads it: each step between the states before and after it. */
import type { Command } from '../../sim/actions/command';
import type { RefusalReason } from '../../sim/actions/refusal';
import { ACTIONS, isActionName, type ActionName } from '../../sim/actions/table';
import type { SceneObject } from '../../sim/scene/scene';
import type { Simulation } from '../../sim/simulation';
import { findObject } from '../../sim/world/frames';
import { applyPatch, type Change, type StatePatch, type WorldState } from '../../sim/world/state';

/** Where the agent stands, and what it has in view. */
export interface View {
  readonly room: string;
  readonly visible: readonly string[];
}

/** A step as it is stored. The view is the one after it. */
export interface LoggedStep extends Command, View {
  readonly index: number;
  readonly reason: RefusalReason | null;
  readonly delta: readonly Change[];
  readonly patch: StatePatch;
  readonly summary: string | null;
  readonly targetRoom: string | null;
  readonly thought?: string;
  readonly missed: readonly string[];
  /** Perception's or Memory's reply could not be read. */
  readonly isGarbled?: boolean;
}

export interface TracedStep extends LoggedStep {
  /** Null for what is none of the 21 actions. */
  readonly verb: ActionName | null;
  /** The object that it names, if the action takes one and there is such an object. */
  readonly object: SceneObject | undefined;
  readonly before: WorldState;
  readonly after: WorldState;
  /** The view on which the action was chosen. */
  readonly from: View;
}

export interface Trace {
  readonly simulation: Simulation;
  readonly start: View;
  readonly steps: readonly TracedStep[];
  readonly end: WorldState;
}

export function traceOf(simulation: Simulation, start: View, logged: readonly LoggedStep[]): Trace {
  const steps: TracedStep[] = [];
  for (const step of logged) {
    const last = steps.at(-1);
    const before = last?.after ?? simulation.start;
    const name = step.action?.trim() ?? '';
    const verb = isActionName(name) ? name : null;
    const takesObject = verb !== null && ACTIONS[verb].target === 'object';
    steps.push({
      ...step,
      verb,
      object: takesObject ? findObject(simulation.scene, String(step.target).trim()) : undefined,
      before,
      after: applyPatch(before, step.patch),
      from: last ?? start,
    });
  }
  return { simulation, start, steps, end: steps.at(-1)?.after ?? simulation.start };
}
