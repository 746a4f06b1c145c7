import { ContentError, type Fault } from '../base/errors';
import type { Command } from './actions/command';
import { isRefusal, type Effect } from './actions/effect';
import { perform } from './actions/perform';
import type { RefusalReason } from './actions/refusal';
import { standingPoint, type Point } from './geometry/vector';
import type { Goal } from './goal/goal';
import { advance, initialProgress, isMet } from './goal/progress';
import { resolveGoal } from './goal/resolve-goal';
import { DEFAULT_LIMITS, type Limits } from './rules';
import type { Scene } from './scene/scene';
import type { Task } from './task/task';
import { changesOf } from './world/changes';
import { routeBetween } from './world/floor';
import { initialObjects, initialPose } from './world/initial-state';
import type { Observation } from './world/observation';
import { inventoryOf, lookAround } from './world/observe';
import type { Situation } from './world/sight';
import { applyPatch, type Change, type StatePatch, type WorldState } from './world/state';

export interface Transition {
  readonly ok: boolean;
  readonly reason: RefusalReason | null;
  readonly message: string;
  readonly delta: readonly Change[];
  /** Takes the previous state to this one, through `applyPatch`. */
  readonly patch: StatePatch;
  /** The corners of the walk, from where it began. Empty if the agent stayed. */
  readonly route: readonly Point[];
  readonly state: WorldState;
}

/**
 * One task's rules in its scene. It holds no state of an episode: the caller keeps that, so any step
 * can be taken again from a stored state. `loadPhysics` must have finished.
 */
export class Simulation {
  readonly scene: Scene;
  readonly task: Task;
  readonly limits: Limits;
  readonly goal: Goal;
  readonly start: WorldState;
  readonly #inventory: Observation['inventory'];

  /** Throws a `ContentError` if the task does not fit the scene. */
  constructor(scene: Scene, task: Task, limits = DEFAULT_LIMITS) {
    const faults: Fault[] = [];
    const pose = initialPose(scene, task.start, faults);
    const objects = initialObjects(scene, task.initialStates, faults);
    this.goal = resolveGoal(scene, objects, task.goal, faults);
    if (faults.length > 0) throw new ContentError(faults);

    const progress = initialProgress(this.goal, { holding: null, objects });
    this.start = { pose, holding: null, highlighted: null, objects, progress };
    this.scene = scene;
    this.task = task;
    this.limits = limits;
    this.#inventory = inventoryOf(scene, objects);
  }

  situation(state: WorldState): Situation {
    return { scene: this.scene, state, range: this.limits.range };
  }

  /** `step` is the number of steps taken so far. */
  observe(state: WorldState, step: number): Observation {
    return {
      instruction: this.task.instruction,
      step,
      stepsLeft: this.limits.maxSteps - step,
      inventory: this.#inventory,
      ...lookAround(this.situation(state)),
    };
  }

  isSuccess(state: WorldState): boolean {
    return isMet(this.goal, state.progress);
  }

  /** The state after an effect, with the goal's progress. */
  apply(state: WorldState, effect: Omit<Effect, 'message'>): WorldState {
    const after = applyPatch(state, effect.patch);
    return { ...after, progress: advance(this.goal, state, after, effect.visited) };
  }

  step(before: WorldState, command: Command, missed?: readonly string[]): Transition {
    const result = perform(this.situation(before), command, missed);
    if (isRefusal(result))
      return { ok: false, ...result, delta: [], patch: {}, route: [], state: before };

    const state = this.apply(before, result);
    const progressed = JSON.stringify(state.progress) !== JSON.stringify(before.progress);
    return {
      ok: true,
      reason: null,
      message: result.message,
      delta: changesOf(before, result.patch),
      patch: progressed ? { ...result.patch, progress: state.progress } : result.patch,
      route: routeBetween(this.scene, standingPoint(before.pose), standingPoint(state.pose)),
      state,
    };
  }
}
