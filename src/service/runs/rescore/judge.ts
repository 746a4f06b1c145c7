/** One stored episode, judged by its task as that is now. */
import { isDeepStrictEqual } from 'node:util';
import { isFailure, type Outcome } from '../../../analysis/outcome';
import { sum } from '../../../analysis/statistics';
import { hashOf } from '../../../base/hash';
import { memo } from '../../../base/memo';
import type { EpisodeRow } from '../../../records/episode';
import type { StoredStep } from '../../../records/step';
import type { Scene } from '../../../sim/scene/scene';
import type { Simulation } from '../../../sim/simulation';
import type { WorldState } from '../../../sim/world/state';
import { snapshotOf } from '../../execution/snapshot';

/** Each reason for having no score: as an episode gives it, and as a run counts it. */
export const UNSCORED = {
  wording: 'the instruction has changed',
  start: 'the start or the scene has changed',
  stopped: 'the old goal ended play, and the new one is not met by then',
  unfinished: 'play was unfinished or in error, and the new goal is not met by then',
  replay: 'the stored actions no longer give the stored results',
} as const;

export type Unscored = keyof typeof UNSCORED;

export interface Played {
  readonly episode: EpisodeRow;
  readonly scene: Scene;
  readonly start: WorldState;
  readonly steps: readonly StoredStep[];
}

export interface Judgement {
  readonly outcome: Outcome;
  readonly unscored: Unscored | null;
  readonly error: string | null;
  /** With the progress and the hashes of the new goal. */
  readonly steps: readonly StoredStep[];
  readonly state: WorldState;
  readonly tokens: number | null;
  /** The last step whose model calls belong to it. A step that could not be finished may have some. */
  readonly lastCallStep: number;
}

const hashOfScene = memo((scene: Scene) => hashOf(scene));

/** The goal's progress is the one part of a state that an agent cannot meet. */
function hashOfWorld(state: WorldState): string {
  return hashOf({ ...state, progress: {} });
}

function whatChanged({ episode, scene, start }: Played, now: Simulation): Unscored | null {
  if (episode.instruction !== now.task.instruction) return 'wording';
  const isSame =
    hashOfScene(scene) === hashOfScene(now.scene) && hashOfWorld(start) === hashOfWorld(now.start);
  return isSame ? null : 'start';
}

type Replayed = Pick<Judgement, 'steps' | 'state'>;

/** As far as the first step that meets the goal, where play would have ended. Null if a result differs. */
function replay(stored: readonly StoredStep[], now: Simulation): Replayed | null {
  const steps: StoredStep[] = [];
  let state = now.start;
  for (const step of stored) {
    if (now.isSuccess(state)) break;
    const { state: after, ...result } = now.step(state, step, step.missed);
    // Through JSON, as the stored one went.
    const delta: unknown = JSON.parse(JSON.stringify(result.delta));
    if (result.reason !== step.reason || !isDeepStrictEqual(delta, step.delta)) return null;
    state = after;
    steps.push({ ...step, ...result, ...snapshotOf(now, state, now.observe(state, step.index)) });
  }
  return { steps, state };
}

function unscored(why: Unscored): Pick<Judgement, 'outcome' | 'unscored' | 'error'> {
  return { outcome: 'cancelled', unscored: why, error: `Not scored: ${UNSCORED[why]}.` };
}

export function judge(played: Played, now: Simulation): Judgement {
  const { episode } = played;
  const changed = whatChanged(played, now);
  const replayed = changed ? null : replay(played.steps, now);
  // Its steps answered another task, so none is kept.
  if (!replayed || played.steps.length !== episode.steps)
    return {
      ...unscored(changed ?? 'replay'),
      steps: [],
      state: now.start,
      tokens: 0,
      lastCallStep: 0,
    };

  const { steps, state } = replayed;
  if (now.isSuccess(state)) {
    const counts = steps.map(({ tokens }) => tokens);
    const tokens = counts.every((count) => count !== null) ? sum(counts) : null;
    const ending = { outcome: 'success', unscored: null, error: null } as const;
    return { ...replayed, ...ending, tokens, lastCallStep: steps.length };
  }
  const whole = { ...replayed, tokens: episode.tokens, lastCallStep: steps.length + 1 };
  if (isFailure(episode.outcome))
    return { ...whole, outcome: episode.outcome, unscored: null, error: episode.error };
  // With no step left, the old goal cut nothing short.
  if (steps.length >= now.limits.maxSteps)
    return { ...whole, outcome: 'step_limit', unscored: null, error: null };
  return { ...whole, ...unscored(episode.outcome === 'success' ? 'stopped' : 'unfinished') };
}
