import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { FAILURE_MODE_GUIDE } from '../../analysis/failure-modes';
import { formatNumber } from '../../analysis/format';
import type { Replay } from '../../service/views';
import { modeColour } from '../parts/colours';
import { spansOf, type Frame, type Span } from './frames';
import './lanes.css';
import type { Playhead } from './use-playhead';

interface Mark extends Span<string> {
  readonly style?: CSSProperties;
  readonly isCaptioned?: boolean;
}

interface Lane {
  readonly title: string;
  readonly marks: readonly Mark[];
}

function lanesOf(replay: Replay, frames: readonly Frame[]): Lane[] {
  const stretches = (
    valueOf: (frame: Frame) => string | null,
    look: (value: string) => Partial<Mark>,
  ): Mark[] =>
    spansOf(frames, valueOf).flatMap(({ value, ...span }) =>
      value ? { ...span, value, ...look(value) } : [],
    );
  const solid = (background: string) => (): Partial<Mark> => ({ style: { background } });
  const rooms = [...new Set(frames.map(({ room }) => room))];
  const mostTokens = Math.max(0, ...replay.steps.map(({ tokens }) => tokens ?? 0));

  const lanes: Lane[] = [
    {
      title: 'Room',
      marks: stretches(
        ({ room }) => room,
        (room) => ({
          isCaptioned: true,
          style: { background: `oklch(0.72 0.1 ${250 + rooms.indexOf(room) * 137} / 0.4)` },
        }),
      ),
    },
    {
      title: 'Holding',
      marks: stretches(
        ({ state }) => state.holding,
        () => ({ isCaptioned: true }),
      ),
    },
    ...replay.goal.map(({ id, text }) => ({
      title: text,
      marks: stretches(
        ({ met }) => (met.includes(id) ? 'met' : null),
        solid('color-mix(in srgb, var(--good) 70%, transparent)'),
      ),
    })),
    {
      title: 'Refused',
      marks: stretches(
        ({ step }) => step?.reason ?? null,
        solid('color-mix(in srgb, var(--bad) 75%, transparent)'),
      ),
    },
  ];
  const tokens = replay.steps.map(({ index, tokens: count }) => ({
    value: `${formatNumber(count)} tokens`,
    from: index,
    to: index,
    style: {
      top: `${100 - (100 * (count ?? 0)) / mostTokens}%`,
      background: 'color-mix(in srgb, var(--text-muted) 45%, transparent)',
    },
  }));
  const labels = replay.labels.map(({ mode, step }) => ({
    value: FAILURE_MODE_GUIDE[mode].name,
    from: step ?? 0,
    to: step ?? 0,
    style: { background: modeColour(mode) },
  }));
  return [
    ...lanes,
    ...(mostTokens > 0 ? [{ title: 'Tokens', marks: tokens }] : []),
    { title: 'Labels', marks: labels },
  ];
}

interface Props {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
  readonly playhead: Playhead;
}

/** The episode at a glance, one lane for each thing that changes. It is also the scrubber. */
export function Lanes({ replay, frames, playhead }: Props): ReactNode {
  const lanes = lanesOf(replay, frames);
  const slots = (replay.outcome === 'running' ? replay.maxSteps : playhead.last) + 1;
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
        {lanes.map(({ title }, index) => (
          <p key={index} className="clipped" title={title}>
            {title}
          </p>
        ))}
      </div>
      <div
        className="tracks"
        role="slider"
        tabIndex={0}
        aria-label="Step"
        aria-valuemin={0}
        aria-valuemax={playhead.last}
        aria-valuenow={playhead.index}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        {lanes.map(({ marks }, lane) => (
          <div key={lane} className="track">
            {marks.map(({ value, from, to, style, isCaptioned }, index) => (
              <span
                key={index}
                title={value}
                style={{ ...style, left: share(from), width: share(to - from + 1) }}
              >
                {isCaptioned && (to - from + 1) / slots > value.length / 90 && value}
              </span>
            ))}
          </div>
        ))}
        <i className="playhead" style={{ left: share(playhead.index + 0.5) }} />
      </div>
    </div>
  );
}
