import type { ReactNode } from 'react';
import type { Remark } from '../../analysis/diagnosis/remark';

const MOST_LINKS = 8;

/** Steps in a row become one range. */
function rangesOf(steps: readonly number[]): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (const step of steps) {
    const last = ranges.at(-1);
    if (last?.[1] === step - 1) last[1] = step;
    else ranges.push([step, step]);
  }
  return ranges;
}

interface Props {
  readonly remarks: readonly Remark[];
  readonly onSeek: (step: number) => void;
}

/** Sentences, each with links to the steps that show it. */
export function Remarks({ remarks, onSeek }: Props): ReactNode {
  return (
    <ul className="remarks">
      {remarks.map(({ text, steps }, index) => {
        const ranges = rangesOf(steps);
        return (
          <li key={index}>
            {text}{' '}
            {ranges.slice(0, MOST_LINKS).map(([from, to]) => (
              <button
                key={from}
                type="button"
                className="step-link"
                title={`Go to step ${from}`}
                onClick={() => onSeek(from)}
              >
                {from === to ? from : `${from}–${to}`}
              </button>
            ))}
            {ranges.length > MOST_LINKS && <span className="muted">…</span>}
          </li>
        );
      })}
    </ul>
  );
}
