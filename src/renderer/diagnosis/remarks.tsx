import type { ReactNode } from 'react';
import type { Remark } from '../../analysis/diagnosis/remark';
import { formatStepRange, rangesOf } from '../shared/step-ranges';

const MAX_LINKS = 8;

interface Props<Item> {
  readonly remarks: readonly Item[];
  /** Shown ahead of each sentence. */
  readonly lead?: (remark: Item) => ReactNode;
  /** Shown after each. */
  readonly tail?: (remark: Item) => ReactNode;
  readonly onSeek: (step: number) => void;
}

/** Sentences, each with links to the steps that show it. */
export function Remarks<Item extends Remark>({
  remarks,
  lead,
  tail,
  onSeek,
}: Props<Item>): ReactNode {
  return (
    <ul className="remarks">
      {remarks.map((remark, index) => {
        const ranges = rangesOf(remark.steps);
        return (
          <li key={index}>
            {lead?.(remark)}
            {remark.text}{' '}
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
            {tail?.(remark)}
          </li>
        );
      })}
    </ul>
  );
}
