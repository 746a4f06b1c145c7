import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/buttons';
import { Select } from '../ui/select';
import { SPEEDS, type Playhead } from './use-playhead';

interface Props {
  readonly playhead: Playhead;
  readonly isLive?: boolean;
  /** Shown at the right end of the bar. */
  readonly children: ReactNode;
}

export function PlaybackControls({ playhead, isLive, children }: Props): ReactNode {
  const { index, last, isPlaying, speed, seek, toggle, setSpeed } = playhead;
  return (
    <div className="playback-controls">
      <IconButton Icon={SkipBack} label="Go to the start" keys="Home" onClick={() => seek(0)} />
      <IconButton
        Icon={ChevronLeft}
        label="Previous step"
        keys="←"
        onClick={() => seek(index - 1)}
      />
      <IconButton
        Icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play'}
        keys="Space"
        onClick={toggle}
      />
      <IconButton Icon={ChevronRight} label="Next step" keys="→" onClick={() => seek(index + 1)} />
      <IconButton Icon={SkipForward} label="Go to the end" keys="End" onClick={() => seek(last)} />
      <Select
        label="Speed"
        options={SPEEDS.map((each) => [each, `${each}×`])}
        value={speed}
        onChange={setSpeed}
      />
      <output className="muted" aria-label="Position">
        Step {index} of {last}
      </output>
      {isLive && index === last && <span className="badge live">Live</span>}
      <span className="grow" />
      {children}
    </div>
  );
}
