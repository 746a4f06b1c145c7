import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Playhead } from './use-playhead';

export function Transport({ playhead }: { readonly playhead: Playhead }): ReactNode {
  const { index, last, isPlaying, seek, toggle } = playhead;
  const control = (title: string, key: string, Icon: LucideIcon, press: () => void): ReactNode => (
    <button
      type="button"
      className="button quiet"
      title={`${title} (${key})`}
      aria-label={title}
      // A click leaves the focus where it was, so that Space goes on meaning play.
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      <Icon />
    </button>
  );
  return (
    <div className="transport">
      {control('Go to the start', 'Home', SkipBack, () => seek(0))}
      {control('Previous step', '←', ChevronLeft, () => seek(index - 1))}
      {control(isPlaying ? 'Pause' : 'Play', 'Space', isPlaying ? Pause : Play, toggle)}
      {control('Next step', '→', ChevronRight, () => seek(index + 1))}
      {control('Go to the end', 'End', SkipForward, () => seek(last))}
      <output className="muted" aria-label="Position">
        Step {index} of {last}
      </output>
    </div>
  );
}
