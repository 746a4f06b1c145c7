import type { ReactNode } from 'react';
import type { Remark } from '../../analysis/diagnosis/remark';
import { formatStepRange, rangesOf } from '../shared/step-ranges';

const MAX_LINKS = 8;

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
            {ranges.slice(0, MAX_LINKS).map(([from, to]) => (
              <button
                key={from}
                type="button"
                className="step-link"
                title={`Go to step ${from}`}
                onClick={() => onSeek(from)}
              >
                {formatStepRange(from, to)}
              </button>
            ))}
            {ranges.length > MAX_LINKS && <span className="muted">…</span>}
          </li>
        );
      })}
    </ul>
  );
}
