/** What a film shows, and for how long. It draws nothing. */
import type { Film, FilmSide } from '../../../service/pictures/film';
import { paceOf } from '../../viewport/motion';
import type { CameraMode } from '../../viewport/render-state';
import { framesOf, type Frame } from '../frames';

/** An episode with its frames, and its colour on the floor plan. */
export interface Reel extends FilmSide {
  readonly frames: readonly [Frame, ...Frame[]];
  readonly colour: string;
}

/** One episode's part of a picture. */
export interface Panel {
  readonly reel: Reel;
  readonly frame: Frame;
  /** How much of the step's time has passed, from 0 to 1. */
  readonly share: number;
  readonly camera: CameraMode;
  /** What is written over the view. */
  readonly note: 'blocker' | 'outcome' | null;
}

/** A picture, which is drawn once and held for some frames of the file. */
export interface Shot {
  readonly panels: readonly Panel[];
  readonly length: number;
}

const SECONDS = { start: 2.5, motion: 0.8, step: 0.6, longestReading: 3, note: 4 };
const LETTERS_A_SECOND = 45;
const COLOURS = ['#525ad9', '#d9661f'] as const;

export function reelsOf({ sides }: Pick<Film, 'sides'>): Reel[] {
  return sides.map((side, place) => ({
    ...side,
    frames: framesOf(side),
    colour: COLOURS[place === 0 ? 0 : 1],
  }));
}

/** An episode that has ended stays at its last frame. */
export function frameAt({ frames }: Reel, index: number): Frame {
  return frames[Math.min(index, frames.length - 1)] ?? frames[0];
}

/** A run of refusals moves only at its first, since a failure may hold dozens. */
function motionSeconds({ reel, frame: { step, index }, note }: Panel): number {
  const isRefusedAgain = step?.ok === false && reel.frames[index - 1]?.step?.ok === false;
  return step && !note && !isRefusedAgain ? SECONDS.motion * paceOf(step.route) : 0;
}

/** Words that repeat the last step's need not be read again. */
function readingSeconds({ reel, frame, note }: Panel): number {
  const [words, earlier] = [frame, reel.frames[frame.index - 1]].map(
    (each) => each?.step?.thought ?? each?.step?.summary ?? '',
  );
  if (note || !words || words === earlier) return 0;
  return Math.min(SECONDS.longestReading, words.length / LETTERS_A_SECOND);
}

/** `rate` is the file's frames in a second. */
export function storyboard(
  reels: readonly Reel[],
  { steps, camera }: Pick<Film, 'steps' | 'camera'>,
  rate: number,
): Shot[] {
  const shots: Shot[] = [];
  const hold = (panels: readonly Panel[], seconds: number): void =>
    void shots.push({ panels, length: Math.round(seconds * rate) });
  let panels: Panel[] = [];
  for (const index of steps) {
    panels = reels.map((reel) => {
      const panel: Panel = { reel, frame: frameAt(reel, index), share: 1, camera, note: null };
      return panel.frame.index < index ? { ...panel, note: 'outcome' } : panel;
    });
    // The film opens on a still picture, which players show as its poster.
    const isFirst = index === steps[0];
    const pictures = isFirst ? 0 : Math.round(Math.max(...panels.map(motionSeconds)) * rate);
    for (let picture = 1; picture < pictures; picture++) {
      shots.push({
        // Each of a pair moves at its own pace, and then waits for the other.
        panels: panels.map((panel) => ({
          ...panel,
          share: Math.min(1, picture / Math.round(motionSeconds(panel) * rate)),
        })),
        length: 1,
      });
    }
    hold(
      panels,
      (isFirst ? SECONDS.start : SECONDS.step) + Math.max(...panels.map(readingSeconds)),
    );

    // At the last step, the outcome tells of the blocker.
    const isBlocked = ({ reel }: Panel): boolean => reel.blocker?.step === index;
    if (index !== steps.at(-1) && panels.some(isBlocked))
      hold(
        panels.map((panel) => (isBlocked(panel) ? { ...panel, note: 'blocker' } : panel)),
        SECONDS.note,
      );
  }
  hold(
    panels.map((panel) => ({ ...panel, note: 'outcome' })),
    SECONDS.note,
  );
  return shots;
}
