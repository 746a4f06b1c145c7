/** What the timeline's lanes hold. */
import type { CSSProperties } from 'react';
import { formatNumber } from '../../base/format';
import type { Label } from '../../records/tag';
import type { Recording } from '../../service/episodes/views';
import type { Modes } from '../shared/use-modes';
import { spansOf, type Frame, type Span } from './frames';

export interface Mark extends Span<string> {
  readonly style?: CSSProperties;
  readonly className?: string;
  readonly isCaptioned?: boolean;
}

export interface Lane {
  readonly title: string;
  readonly marks: readonly Mark[];
  readonly isTall?: boolean;
}

export function spanMarks(
  frames: readonly Frame[],
  valueOf: (frame: Frame) => string | null | undefined,
  look: (value: string) => Partial<Mark>,
): Mark[] {
  return spansOf(frames, valueOf).flatMap(({ value, ...span }) =>
    value ? { ...span, value, ...look(value) } : [],
  );
}

export function tinted(colour: string, percent = 72): () => Partial<Mark> {
  return () => ({
    style: { background: `color-mix(in srgb, ${colour} ${percent}%, transparent)` },
  });
}

/** A room has one colour in every lane of these frames. */
export function roomLook(frames: readonly Frame[]): (room: string) => Partial<Mark> {
  const rooms = [
    ...new Set([...frames.map(({ room }) => room), ...frames.map(({ step }) => step?.targetRoom)]),
  ];
  return (room) => ({
    isCaptioned: true,
    style: { background: `oklch(0.72 0.1 ${250 + rooms.indexOf(room) * 137} / 0.4)` },
  });
}

export function roomLane(
  frames: readonly Frame[],
  look: (room: string) => Partial<Mark>,
  title: string,
): Lane {
  return { title, marks: spanMarks(frames, ({ room }) => room, look) };
}

export function refusedLane(frames: readonly Frame[], title: string): Lane {
  return { title, marks: spanMarks(frames, ({ step }) => step?.reason, tinted('var(--bad)')) };
}

/** Heights are shares of the tallest. */
export function bars(
  values: readonly {
    readonly index: number;
    readonly value: number;
    readonly title: string;
    readonly colour: string;
  }[],
): Mark[] {
  const most = Math.max(1, ...values.map(({ value }) => value));
  return values.map(({ index, value, title, colour }) => ({
    value: title,
    from: index,
    to: index,
    style: {
      top: `${Math.min(88, 100 - (100 * value) / most)}%`,
      background: colour,
      borderRadius: 1,
    },
  }));
}

/** With more clauses than this, one lane counts those that are met. */
const MOST_CLAUSE_LANES = 12;

function goalLanes(goal: Recording['goal'], frames: readonly Frame[]): Lane[] {
  if (goal.length <= MOST_CLAUSE_LANES)
    return goal.map(({ id, text }) => ({
      title: text,
      marks: spanMarks(
        frames,
        ({ met }) => (met.includes(id) ? 'met' : null),
        tinted('var(--good)'),
      ),
    }));
  const ids = new Set(goal.map(({ id }) => id));
  const marks = spansOf(frames, ({ met }) => met.filter((id) => ids.has(id)).length)
    .filter(({ value }) => value > 0)
    .map(({ value, ...span }) => ({
      ...span,
      value: `${value} of ${goal.length} met`,
      style: {
        ...tinted('var(--good)')().style,
        top: `${100 - (100 * value) / goal.length}%`,
        borderRadius: 0,
      },
    }));
  return [{ title: `${goal.length} clauses`, marks, isTall: true }];
}

/** A lane with nothing to show in any episode of this kind is left out. */
export function lanesOf(
  { goal, steps }: Recording,
  frames: readonly Frame[],
  labels: readonly Label[] | undefined,
  { nameOf, colourOf }: Modes,
  first: readonly Lane[] = [],
): Lane[] {
  const room = roomLook(frames);
  const targets = spanMarks(frames, ({ step }) => step?.targetRoom, room);
  const tokens = steps.flatMap(({ index, tokens: value }) =>
    value
      ? {
          index,
          value,
          title: `${formatNumber(value)} tokens`,
          colour: 'color-mix(in srgb, var(--text-muted) 45%, transparent)',
        }
      : [],
  );
  const tags = labels?.map(({ mode, step, endStep }) => ({
    value: nameOf(mode),
    from: step ?? 0,
    to: endStep ?? step ?? 0,
    style: { background: colourOf(mode) },
  }));
  return [
    ...first,
    roomLane(frames, room, 'Room'),
    targets.length > 0 && { title: 'Target room', marks: targets },
    {
      title: 'Holding',
      marks: spanMarks(
        frames,
        ({ state }) => state.holding,
        () => ({ isCaptioned: true }),
      ),
    },
    ...goalLanes(goal, frames),
    !!labels && refusedLane(frames, 'Refused'),
    tokens.length > 0 && { title: 'Tokens', marks: bars(tokens) },
    // The longest first, so that a range does not cover a single step's tag.
    !!tags && { title: 'Tags', marks: tags.sort((a, b) => b.to - b.from - (a.to - a.from)) },
  ].filter((lane) => lane !== false);
}
