import { diffWords } from 'diff';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Step } from '../../service/views';
import { formatCommand } from '../../sim/actions/command';

/** Beyond this many edits the text was rewritten, and marking each word would only hide it. */
const MOST_EDITS = 40;

function Changes({
  before,
  after,
}: {
  readonly before: string;
  readonly after: string;
}): ReactNode {
  const parts = before ? diffWords(before, after, { maxEditLength: MOST_EDITS }) : undefined;
  return (
    parts?.map(({ value, added, removed }, index) => {
      if (added) return <ins key={index}>{value}</ins>;
      return removed ? <del key={index}>{value}</del> : value;
    }) ?? after
  );
}

function Summary({
  step,
  previous,
  isCurrent,
}: {
  readonly step: Step;
  readonly previous: Step | undefined;
  readonly isCurrent: boolean;
}): ReactNode {
  const { summary, targetRoom } = step;
  if (summary === null) return null;
  if (!isCurrent)
    return summary !== previous?.summary && <span className="summary brief">{summary}</span>;
  return (
    <>
      <span className="summary">
        <Changes before={previous?.summary ?? ''} after={summary} />
      </span>
      <small className="muted">
        {summary === previous?.summary && 'Unchanged from the step before. '}
        {targetRoom && `Target room: ${targetRoom}`}
      </small>
    </>
  );
}

interface Props {
  readonly steps: readonly Step[];
  readonly index: number;
  readonly onSeek: (index: number) => void;
}

/** Each action, with the summary that it was chosen on wherever that changed. */
export function SummaryTimeline({ steps, index, onSeek }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[Math.max(0, index - 1)]?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  return (
    <>
      {steps.length === 0 && <p className="aside">No step has been taken yet.</p>}
      {steps.length > 0 && steps.every(({ summary }) => summary === null) && (
        <p className="aside">This agent writes no summary.</p>
      )}
      <ol ref={list} className="timeline">
        {steps.map((step, position) => (
          <li
            key={step.index}
            className="list-item"
            aria-current={step.index === index}
            onClick={() => onSeek(step.index)}
          >
            <span className="number muted">{step.index}</span>
            <div>
              <span className="line">
                <code className="clipped">{formatCommand(step)}</code>
                {step.reason && <span className="badge bad">{step.reason}</span>}
              </span>
              <Summary
                step={step}
                previous={steps[position - 1]}
                isCurrent={step.index === index}
              />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
