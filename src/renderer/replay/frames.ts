import type { Snapshot, Step } from '../../records/step';
import type { Recording } from '../../service/episodes/views';
import type { ClauseOutline } from '../../sim/goal/outline';
import { applyPatch, type WorldState } from '../../sim/world/state';
import type { RenderState } from '../viewport/render-state';

/** The world at one position of the playhead. Frame 0 is the start, and has no step. */
export interface Frame extends Snapshot {
  readonly index: number;
  readonly state: WorldState;
  readonly step: Step | null;
}

export function framesOf({
  start,
  steps,
}: Pick<Recording, 'start' | 'steps'>): [Frame, ...Frame[]] {
  const frames: [Frame, ...Frame[]] = [{ ...start, index: 0, step: null }];
  let { state } = start;
  for (const step of steps) {
    state = applyPatch(state, step.patch);
    frames.push({ ...step, state, step });
  }
  return frames;
}

export interface Span<Value> {
  readonly value: Value;
  /** Both ends are included. */
  readonly from: number;
  readonly to: number;
}

/** The spans of consecutive frames over which a value stays the same. */
export function spansOf<Value>(
  frames: readonly Frame[],
  valueOf: (frame: Frame) => Value,
): Span<Value>[] {
  const spans: Span<Value>[] = [];
  for (const frame of frames) {
    const value = valueOf(frame);
    const last = spans.at(-1);
    if (last && last.value === value) spans[spans.length - 1] = { ...last, to: frame.index };
    else spans.push({ value, from: frame.index, to: frame.index });
  }
  return spans;
}

/** The objects and places of the clauses that are not met yet. */
export function wantedObjects(goal: readonly ClauseOutline[], met: readonly string[]): string[] {
  const wanted = goal
    .filter(({ id }) => !met.includes(id))
    .flatMap(({ objects, places, alternatives = [] }) => [
      ...objects,
      ...places,
      ...wantedObjects(alternatives.flat(), met),
    ]);
  return [...new Set(wanted)];
}

/** The steps at which a value becomes another. */
export function changesOf(frames: readonly Frame[], valueOf: (frame: Frame) => unknown): number[] {
  return spansOf(frames, valueOf)
    .slice(1)
    .map(({ from }) => from);
}

export function renderStateOf(
  { id, goal }: Pick<Recording, 'id' | 'goal'>,
  frames: readonly Frame[],
  { state, step, index, met, visible }: Frame,
): RenderState {
  return {
    episode: id,
    index,
    durationMs: 0,
    state,
    before: frames[index - 1]?.state ?? state,
    route: step?.route ?? [],
    trail: frames.slice(0, index).flatMap((earlier) => earlier.step?.route ?? []),
    action: step?.action ?? null,
    target: typeof step?.target === 'string' ? step.target : null,
    isRefused: step?.ok === false,
    targetRoom: step?.targetRoom ?? null,
    wanted: wantedObjects(goal, met),
    visible,
    // Perception looks at this frame when it chooses the next step.
    missed: frames[index + 1]?.step?.missed ?? [],
    showsSight: false,
    picked: null,
  };
}
