import { memo, type PointerEvent, type ReactNode } from 'react';
import type { Lane } from './lane-marks';
import './lanes.css';
import type { Playhead } from './use-playhead';

interface Props {
  readonly lanes: readonly Lane[];
  /** The number of positions across, with the start. */
  readonly slots: number;
  readonly playhead: Playhead;
  readonly flags?: readonly number[];
  readonly shaded?: { readonly from: number; readonly to: number } | undefined;
}

/** From this many positions on, a step is only a few pixels wide. */
const DENSE_SLOTS = 200;

/** The marks do not move with the playhead, and a long episode has thousands. */
const Track = memo(function Track({
  lane: { marks, isTall },
  slots,
}: {
  readonly lane: Lane;
  readonly slots: number;
}): ReactNode {
  const share = (count: number): string => `${(100 * count) / slots}%`;
  return (
    <div className={`track ${isTall ? 'tall' : ''}`}>
      {marks.map(({ value, from, to, style, className, isCaptioned }, index) => (
        <span
          key={index}
          title={value}
          className={className}
          style={{ ...style, left: share(from), width: share(to - from + 1) }}
        >
          {isCaptioned && (to - from + 1) / slots > value.length / 80 && value}
        </span>
      ))}
    </div>
  );
});

/** The episode at a glance, one lane for each thing that changes. It is also the scrubber. */
export function Lanes({ lanes, slots, playhead, flags, shaded }: Props): ReactNode {
  const share = (count: number): string => `${(100 * count) / slots}%`;
  const scrub = ({
    buttons,
    clientX,
    currentTarget,
    pointerId,
  }: PointerEvent<HTMLElement>): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, width } = currentTarget.getBoundingClientRect();
    playhead.seek(Math.floor(((clientX - left) / width) * slots));
  };

  return (
    <div className="lanes">
      <div>
        {lanes.map(({ title, isTall }, index) => (
          <p key={index} className={`clipped ${isTall ? 'tall' : ''}`} title={title}>
            {title}
          </p>
        ))}
      </div>
      <div
        className={`tracks ${slots >= DENSE_SLOTS ? 'dense' : ''}`}
        role="slider"
        tabIndex={0}
        aria-label="Step"
        aria-valuemin={0}
        aria-valuemax={playhead.last}
        aria-valuenow={playhead.index}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        {lanes.map((lane, place) => (
          <Track key={place} lane={lane} slots={slots} />
        ))}
        {shaded && (
          <i
            className="shaded"
            style={{ left: share(shaded.from), width: share(shaded.to - shaded.from + 1) }}
          />
        )}
        {flags?.map((step) => (
          <i key={step} className="flag" style={{ left: share(step + 0.5) }} />
        ))}
        <i className="playhead" style={{ left: share(playhead.index + 0.5) }} />
      </div>
    </div>
  );
}
