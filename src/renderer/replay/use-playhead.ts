import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useHotkeys, type Options } from 'react-hotkeys-hook';
import type { Step } from '../../records/step';
import { setParams, useVisit, type Visit } from '../navigation/navigate';
import { usePreference } from '../ui/use-preference';
import { paceOf } from '../viewport/motion';

/** A step's usual motion, and the pause after it. */
const MOTION_MS = 720;
const PAUSE_MS = 180;
export const SPEEDS = ['0.5', '1', '2', '4', '8'] as const;
type Speed = (typeof SPEEDS)[number];

/** Hotkey options that keep a key working while the scrubber has the focus. */
export const PLAYBACK_HOTKEYS: Options = { preventDefault: true, enableOnFormTags: ['slider'] };

export interface Playhead {
  readonly index: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly speed: Speed;
  /** How long a step's usual motion takes at this speed. */
  readonly durationMs: number;
  readonly seek: (index: number) => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: Speed) => void;
}

interface Position {
  readonly episode: string;
  /** The visit whose step it has already moved to. */
  readonly visit: Visit;
  /** Infinity follows the newest step. */
  readonly index: number;
  readonly isPlaying: boolean;
}

function bounded(index: number, last: number): number {
  return index >= last ? Infinity : Math.max(0, index);
}

/**
 * An episode opens at the link's step, or else at its start. A live one follows its newest step until the user steps back.
 * `isStale` says that the link names another episode already, so its step is not this one's.
 */
export function usePlayhead(
  episode: string,
  sides: readonly { readonly steps: readonly Step[] }[],
  isLive: boolean,
  isStale = false,
): Playhead {
  const last = Math.max(...sides.map(({ steps }) => steps.length));
  const visit = useVisit();
  const opening: Position = {
    episode,
    visit,
    index: visit.step ?? (isLive ? Infinity : 0),
    isPlaying: false,
  };
  const [position, setPosition] = useState(opening);
  if (position.episode !== episode) setPosition(opening);
  else if (position.visit !== visit && !isStale)
    setPosition({ ...position, visit, index: visit.step ?? position.index });
  const [speed, setSpeed] = usePreference('speed', SPEEDS, '1');

  const index = Math.min(position.index, last);
  const isPlaying = position.isPlaying && index < last;
  const move = (to: (from: number) => number, playing = false): void =>
    setPosition((before) => {
      const next = to(Math.min(before.index, last));
      return { ...before, index: bounded(next, last), isPlaying: playing };
    });
  // It keeps its identity, so that the rows of a long list need not be drawn at each step.
  const seek = useCallback(
    (to: number): void =>
      setPosition((before) => ({ ...before, index: bounded(to, last), isPlaying: false })),
    [last],
  );
  const toggle = (): void => move((from) => (from === last ? 0 : from), !isPlaying);

  const advance = useEffectEvent((): number => {
    setPosition((before) => ({ ...before, index: before.index + 1 }));
    return MOTION_MS * Math.max(...sides.map(({ steps }) => paceOf(steps[index]?.route)));
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    const waitOut = (motionMs: number): void => {
      timer = setTimeout(() => waitOut(advance()), (motionMs + PAUSE_MS) / Number(speed));
    };
    waitOut(0);
    return () => clearTimeout(timer);
  }, [isPlaying, speed]);
  // The step is kept in the link, for Back. Debounced, since browsers limit how often history may be written.
  useEffect(() => {
    if (isStale) return undefined;
    const step = isLive || index === 0 ? undefined : String(index);
    const timer = setTimeout(() => setParams({ step }), 250);
    return () => clearTimeout(timer);
  }, [index, isLive, isStale, visit]);

  useHotkeys(
    'left, right, shift+left, shift+right',
    ({ key, shiftKey }) =>
      move((from) => from + (key === 'ArrowLeft' ? -1 : 1) * (shiftKey ? 10 : 1)),
    PLAYBACK_HOTKEYS,
  );
  useHotkeys('home, end', ({ key }) => seek(key === 'Home' ? 0 : last), PLAYBACK_HOTKEYS);
  useHotkeys(
    'bracketleft, bracketright',
    ({ code }) =>
      setSpeed(SPEEDS[SPEEDS.indexOf(speed) + (code === 'BracketLeft' ? -1 : 1)] ?? speed),
    PLAYBACK_HOTKEYS,
  );
  // Space still presses a button that was reached with the keyboard.
  useHotkeys('space', toggle, {
    ...PLAYBACK_HOTKEYS,
    ignoreEventWhen: ({ target }) =>
      target instanceof HTMLButtonElement && target.matches(':focus-visible'),
  });

  return {
    index,
    last,
    isPlaying,
    speed,
    durationMs: MOTION_MS / Number(speed),
    seek,
    toggle,
    setSpeed,
  };
}
