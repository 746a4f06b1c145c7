import { ChevronsUpDown } from 'lucide-react';
import { Fragment, memo, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Belief } from '../../analysis/diagnosis/beliefs';
import { plural } from '../../base/format';
import type { Query } from '../../base/text-search';
import type { Step } from '../../records/step';
import { formatCommand } from '../../sim/actions/command';
import { BeliefNote } from '../diagnosis/belief-note';
import { Highlighted } from '../ui/highlighted';
import { messagesOf } from './messages';
import { groupBySummary } from './summaries';
import { WordDiff } from './word-diff';

/** Folding fewer steps would save no space. */
const SHORTEST_FOLD = 3;

export interface TimelineProps {
  readonly steps: readonly Step[];
  readonly beliefs?: readonly Belief[] | undefined;
  readonly index: number;
  readonly onSeek: (index: number) => void;
}

/** A long episode shows the block of this many steps that the playhead is in, with one on each side. */
const BLOCK = 100;

const NO_QUERY: Query = [];

interface RowProps extends Pick<TimelineProps, 'onSeek'> {
  readonly step: Step;
  /** The summary of the step before. */
  readonly before: string | null | undefined;
  readonly belief: Belief | undefined;
  readonly isFirst: boolean;
  readonly isCurrent: boolean;
  readonly query: Query;
}

const Row = memo(function Row(props: RowProps): ReactNode {
  const { step, before, belief, isFirst, isCurrent, query, onSeek } = props;
  const needed = belief?.inTargetRoom ?? [];
  const isUnchanged = step.summary !== null && step.summary === before;
  return (
    <li>
      <button
        type="button"
        className="list-item"
        aria-current={isCurrent}
        onClick={() => onSeek(step.index)}
      >
        <span className="number muted">{step.index}</span>
        <span>
          <span className="line">
            <code className="clipped">{formatCommand(step)}</code>
            {step.reason && <span className="badge bad">{step.reason}</span>}
          </span>
          {step.summary !== null && (!isUnchanged || isCurrent) && (
            <WordDiff before={before} after={step.summary} query={query} />
          )}
          {isCurrent && (
            <small className="muted">
              {isUnchanged && 'Unchanged. '}
              {step.targetRoom && `Target room: ${step.targetRoom}`}
              {needed.length > 0 && `, which holds ${needed.slice(0, 3).join(', ')}`}
            </small>
          )}
          {step.thought && (
            <span className={`thought ${isCurrent || query.length > 0 ? '' : 'clamped'}`}>
              <small className="muted">Thought</small>{' '}
              <Highlighted text={step.thought} query={query} />
            </span>
          )}
          {messagesOf(step).map((text, place) => (
            <span key={place} className="message">
              {text}
            </span>
          ))}
          {(isFirst || isCurrent) && <BeliefNote belief={belief} isCurrent={isCurrent} />}
        </span>
      </button>
    </li>
  );
});

/** Each action with the summary that it was chosen on, as a diff against the one before, and its thought. */
export function SummaryTimeline({
  steps,
  beliefs,
  index,
  onSeek,
  query = NO_QUERY,
}: TimelineProps & { readonly query?: Query }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [unfolded, setUnfolded] = useState<readonly number[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    (
      list.current?.querySelector('[aria-current="true"]') ?? list.current?.firstElementChild
    )?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  function row(step: Step, isFirst: boolean): ReactNode {
    return (
      <Row
        key={step.index}
        step={step}
        before={steps[step.index - 2]?.summary}
        belief={beliefs?.[step.index - 1]}
        isFirst={isFirst}
        isCurrent={step.index === index}
        query={query}
        onSeek={onSeek}
      />
    );
  }
  function fold(group: number, hidden: readonly Step[]): ReactNode {
    if (hidden.length < SHORTEST_FOLD || unfolded.includes(group))
      return hidden.map((step) => row(step, false));
    const refused = hidden.filter(({ ok }) => !ok).length;
    return (
      <li>
        <button
          type="button"
          className="list-item fold"
          onClick={() => setUnfolded([...unfolded, group])}
        >
          <ChevronsUpDown /> {plural(hidden.length, 'step')} with the same summary
          {refused > 0 && `, ${refused} refused`}
        </button>
      </li>
    );
  }

  const from = showsAll ? 0 : Math.max(0, Math.floor(index / BLOCK) - 1) * BLOCK;
  const shown = showsAll ? steps : steps.slice(from, from + 3 * BLOCK);
  const others = (count: number, which: string): ReactNode =>
    count > 0 && (
      <li>
        <button type="button" className="list-item fold" onClick={() => setShowsAll(true)}>
          <ChevronsUpDown /> {plural(count, `${which} step`)}
        </button>
      </li>
    );

  return (
    <ol ref={list} className={`timeline ${steps.length >= BLOCK ? 'long' : ''}`}>
      {others(from, 'earlier')}
      {groupBySummary(shown).map(([first, ...rest]) => {
        const current = rest.find((step) => step.index === index);
        return (
          first && (
            <Fragment key={first.index}>
              {row(first, true)}
              {fold(first.index, current ? rest.filter((step) => step.index < index) : rest)}
              {current && row(current, false)}
              {current &&
                fold(
                  first.index,
                  rest.filter((step) => step.index > index),
                )}
            </Fragment>
          )
        );
      })}
      {others(steps.length - from - shown.length, 'later')}
    </ol>
  );
}
