import { useEffect, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';

const STEP_MS = 800;

export interface Playhead {
  readonly index: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly seek: (index: number) => void;
  readonly toggle: () => void;
}

interface Position {
  readonly episode: string;
  /** Infinity keeps to the newest step. */
  readonly index: number;
  readonly isPlaying: boolean;
}

/** A finished episode opens at its start. A live one keeps to its newest step until the user steps back. */
export function usePlayhead(episode: string, last: number, isLive: boolean): Playhead {
  const opening: Position = { episode, index: isLive ? Infinity : 0, isPlaying: false };
  const [position, setPosition] = useState(opening);
  if (position.episode !== episode) setPosition(opening);

  const index = Math.min(position.index, last);
  const isPlaying = position.isPlaying && index < last;
  const moveTo = (to: number, playing: boolean): Position => ({
    episode,
    index: to >= last ? Infinity : Math.max(0, to),
    isPlaying: playing,
  });
  const seek = (to: number): void => setPosition(moveTo(to, false));
  const toggle = (): void => setPosition(moveTo(index === last ? 0 : index, !isPlaying));

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => {
      setPosition((before) => ({ ...before, index: before.index + 1 }));
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  useHotkeys(
    'left, right, shift+left, shift+right',
    ({ key, shiftKey }) => {
      const stride = (key === 'ArrowLeft' ? -1 : 1) * (shiftKey ? 10 : 1);
      setPosition((before) => moveTo(Math.min(before.index, last) + stride, false));
    },
    { preventDefault: true, enableOnFormTags: ['slider'] },
  );
  useHotkeys('home, end', ({ key }) => seek(key === 'Home' ? 0 : last), {
    preventDefault: true,
    enableOnFormTags: ['slider'],
  });
  // Space still presses a button that was reached with the keyboard.
  useHotkeys('space', toggle, {
    preventDefault: true,
    enableOnFormTags: ['slider'],
    ignoreEventWhen: ({ target }) => target instanceof HTMLButtonElement,
  });

  return { index, last, isPlaying, seek, toggle };
}
