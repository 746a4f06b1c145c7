/** One stored episode, judged by its task as that is now. */
import { isDeepStrictEqual } from 'node:util';
import { isFailure, isPlayedOut, type Outcome } from '../../../analysis/outcome';
import { sum } from '../../../analysis/statistics';
import { hashOf } from '../../../base/hash';
import { memo } from '../../../base/memo';
import type { EpisodeRow } from '../../../records/episode';
import type { StoredStep } from '../../../records/step';
import type { Scene } from '../../../sim/scene/scene';
import type { Simulation } from '../../../sim/simulation';
import type { WorldState } from '../../../sim/world/state';
import { outcomeAt } from '../../execution/ending';
import { snapshotOf } from '../../execution/snapshot';

/** Each reason for having no score: as an episode gives it, and as a run counts it. */
export const UNSCORED = {
  wording: 'the instruction has changed',
  start: 'the start or the scene has changed',
  stopped: 'the old goal ended play, and the new one is not met by then',
  ended: 'an old rule or step limit ended play, which would now go on',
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

/** All that a step's result can differ in, through JSON as a stored one went. A challenge task's events and answers count too. */
function resultOf({
  reason,
  delta,
  patch,
}: Pick<StoredStep, 'reason' | 'delta' | 'patch'>): unknown {
  const events = patch.challenge && [patch.objects, patch.challenge.messages];
  return JSON.parse(JSON.stringify([reason, delta, events]));
}

/** As far as the first step at which play would have ended. Null if a result differs. */
function replay(stored: readonly StoredStep[], now: Simulation): Replayed | null {
  const steps: StoredStep[] = [];
  let state = now.start;
  for (const step of stored) {
    if (outcomeAt(now, state, steps.length)) break;
    const { state: after, ...result } = now.step(state, step, step.missed);
    if (!isDeepStrictEqual(resultOf(result), resultOf(step))) return null;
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
  const outcome = outcomeAt(now, state, steps.length);
  if (outcome && (outcome !== 'step_limit' || steps.length < episode.steps)) {
    const counts = steps.map(({ tokens }) => tokens);
    const tokens = counts.every((count) => count !== null) ? sum(counts) : null;
    const ending = { outcome, unscored: null, error: null };
    return { ...replayed, ...ending, tokens, lastCallStep: steps.length };
  }
  const whole = { ...replayed, tokens: episode.tokens, lastCallStep: steps.length + 1 };
  if (isFailure(episode.outcome) && !isPlayedOut(episode.outcome))
    return { ...whole, outcome: episode.outcome, unscored: null, error: episode.error };
  // With no step left, the old goal cut nothing short.
  if (outcome) return { ...whole, outcome, unscored: null, error: null };
  if (!isPlayedOut(episode.outcome)) return { ...whole, ...unscored('unfinished') };
  return { ...whole, ...unscored(state.challenge ? 'ended' : 'stopped') };
}
