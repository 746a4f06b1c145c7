import type { ReactNode } from 'react';
import { describeBelief, type Belief } from '../../analysis/diagnosis/beliefs';

interface Props {
  readonly belief: Belief | undefined;
  /** The current step's row shows every discrepancy, and other rows only the main ones. */
  readonly isCurrent: boolean;
}

/** Under a summary or a thought: where it, the target room or the percept differed from the truth. */
export function BeliefNote({ belief, isCurrent }: Props): ReactNode {
  if (!belief) return null;
  const sentences = describeBelief(
    isCurrent ? belief : { ...belief, inTargetRoom: null, dropped: [], unmentioned: [] },
  );
  return sentences.map((sentence) => (
    <span key={sentence} className="belief">
      {sentence}
    </span>
  ));
}
