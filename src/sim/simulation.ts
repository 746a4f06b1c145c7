import { ContentError, type Fault } from '../base/errors';
import type { Command } from './actions/command';
import { isRefusal, type Effect } from './actions/effect';
import { perform } from './actions/perform';
import type { Refusal, RefusalReason } from './actions/refusal';
import { checkChallenge } from './challenge/check';
import { questionsLeft } from './challenge/speech';
import { firstChallengeState, stepChallenge } from './challenge/step';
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
import {
  applyPatch,
  type Change,
  type Ending,
  type StatePatch,
  type WorldState,
} from './world/state';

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

/** A challenge task has its own step limit. */
function limitsFor({ maxSteps }: Task): Limits {
  return maxSteps ? { ...DEFAULT_LIMITS, maxSteps } : DEFAULT_LIMITS;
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
  readonly inventory: Observation['inventory'];

  /** Throws a `ContentError` if the task does not fit the scene. */
  constructor(scene: Scene, task: Task, limits = limitsFor(task)) {
    const faults: Fault[] = [];
    const pose = initialPose(scene, task.start, faults);
    const objects = initialObjects(scene, task.initialStates, faults);
    this.goal = resolveGoal(scene, objects, task.goal, faults);
    const isChallenge = task.tier === 'challenge';
    if (isChallenge && faults.length === 0) checkChallenge(scene, task, this.goal, objects, faults);
    if (faults.length > 0) throw new ContentError(faults);

    const progress = initialProgress(this.goal, { holding: null, objects });
    this.start = { pose, holding: null, highlighted: null, objects, progress };
    this.scene = scene;
    this.task = task;
    this.limits = limits;
    this.inventory = inventoryOf(scene, objects);
    if (isChallenge)
      this.start = {
        ...this.start,
        challenge: firstChallengeState(this, this.situation(this.start)),
      };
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
      inventory: this.inventory,
      ...lookAround(this.situation(state)),
      ...(state.challenge && {
        messages: state.challenge.messages,
        questionsLeft: questionsLeft(this, state),
      }),
    };
  }

  /** Null while the episode goes on, the step limit aside. A challenge task does not end when its goal holds. */
  endingOf(state: WorldState): Ending | null {
    if (state.challenge) return state.challenge.ending ?? null;
    return isMet(this.goal, state.progress) ? 'success' : null;
  }

  isSuccess(state: WorldState): boolean {
    return this.endingOf(state) === 'success';
  }

  /** The state after an effect, with the goal's progress. A challenge task's rules and events need `step`. */
  apply(state: WorldState, effect: Omit<Effect, 'message'>): WorldState {
    const after = applyPatch(state, effect.patch);
    return { ...after, progress: advance(this.goal, state, after, effect.visited) };
  }

  /** As `step`, for a search: it leaves out the route and the delta, which are slow to work out. */
  after(before: WorldState, command: Command): WorldState | Refusal {
    const situation = this.situation(before);
    if (before.challenge) {
      const { result, patch } = stepChallenge(this, situation, command);
      return isRefusal(result) ? result : applyPatch(before, patch);
    }
    const result = perform(situation, command);
    return isRefusal(result) ? result : this.apply(before, result);
  }

  /** As `step`, without the route, which only a replay needs. */
  act(before: WorldState, command: Command, missed?: readonly string[]): Omit<Transition, 'route'> {
    if (before.challenge) return this.#actInChallenge(before, command, missed);
    const result = perform(this.situation(before), command, missed);
    if (isRefusal(result)) return { ok: false, ...result, delta: [], patch: {}, state: before };

    const state = this.apply(before, result);
    const progressed = state.progress !== before.progress;
    return {
      ok: true,
      reason: null,
      message: result.message,
      delta: changesOf(before, result.patch),
      patch: progressed ? { ...result.patch, progress: state.progress } : result.patch,
      state,
    };
  }

  step(before: WorldState, command: Command, missed?: readonly string[]): Transition {
    const { ok, reason, message, delta, patch, state } = this.act(before, command, missed);
    const route = routeBetween(this.scene, standingPoint(before.pose), standingPoint(state.pose));
    return { ok, reason, message, delta, patch, route, state };
  }

  #actInChallenge(
    before: WorldState,
    command: Command,
    missed?: readonly string[],
  ): Omit<Transition, 'route'> {
    const { result, patch } = stepChallenge(this, this.situation(before), command, missed);
    const state = applyPatch(before, patch);
    if (isRefusal(result)) return { ok: false, ...result, delta: [], patch, state };
    const delta = changesOf(before, result.patch);
    return { ok: true, reason: null, message: result.message, delta, patch, state };
  }
}
