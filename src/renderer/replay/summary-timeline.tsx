import { ChevronsUpDown } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Belief } from '../../analysis/diagnosis/beliefs';
import { plural } from '../../analysis/format';
import type { Step } from '../../service/views';
import { formatCommand } from '../../sim/actions/command';
import { wordsOf } from '../../sim/words';
import { BeliefNote } from '../diagnosis/belief-note';
import { SearchBox } from '../parts/fields';
import { mentionsOf, stretchesOf } from './summary-runs';
import { ON_THE_SCRUBBER } from './use-playhead';
import { WordDiff } from './word-diff';

/** A shorter stretch takes no more room than its fold would. */
const SHORTEST_FOLD = 3;

interface Props {
  readonly steps: readonly Step[];
  readonly beliefs?: readonly Belief[] | undefined;
  readonly index: number;
  readonly onSeek: (index: number) => void;
}

function Mentions({
  steps,
  words,
  onSeek,
}: Omit<Props, 'index'> & { readonly words: readonly string[] }): ReactNode {
  const runs = mentionsOf(steps, words);
  const dropped = (runs.at(-1)?.[1] ?? steps.length) + 1;
  const link = (step: number, text: string): ReactNode => (
    <button type="button" className="link" onClick={() => onSeek(step)}>
      {text}
    </button>
  );
  return (
    <output className="mentions">
      {runs.length === 0 ? 'No summary mentions it.' : 'Mentioned at '}
      {runs.map(([from, to], place) => (
        <Fragment key={from}>
          {link(from, from === to ? `${from}` : `${from}–${to}`)}
          {place < runs.length - 1 ? ', ' : '. '}
        </Fragment>
      ))}
      {runs.length > 0 &&
        (dropped > steps.length ? (
          'Still there at the end.'
        ) : (
          <>Gone for good from {link(dropped, `step ${dropped}`)}.</>
        ))}
    </output>
  );
}

/** Each action with the summary that it was chosen on, as a diff against the one before. */
export function SummaryTimeline({
  steps,
  beliefs,
  index,
  onSeek,
  words = [],
}: Props & { readonly words?: readonly string[] }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [unfolded, setUnfolded] = useState<readonly number[]>([]);
  useEffect(() => {
    (
      list.current?.querySelector('[aria-current="true"]') ?? list.current?.firstElementChild
    )?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  function row(step: Step, isFirst: boolean): ReactNode {
    const isCurrent = step.index === index;
    const belief = beliefs?.[step.index - 1];
    const needed = belief?.inTargetRoom ?? [];
    return (
      <li key={step.index}>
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
            {step.summary !== null && (isFirst || isCurrent) && (
              <WordDiff
                before={steps[step.index - 2]?.summary}
                after={step.summary}
                words={words}
              />
            )}
            {isCurrent && (
              <small className="muted">
                {!isFirst && 'Unchanged. '}
                {step.targetRoom && `Target room: ${step.targetRoom}`}
                {needed.length > 0 && `, which holds ${needed.slice(0, 3).join(', ')}`}
              </small>
            )}
            {(isFirst || isCurrent) && <BeliefNote belief={belief} isCurrent={isCurrent} />}
          </span>
        </button>
      </li>
    );
  }
  function fold(stretch: number, hidden: readonly Step[]): ReactNode {
    if (hidden.length < SHORTEST_FOLD || unfolded.includes(stretch))
      return hidden.map((step) => row(step, false));
    const refused = hidden.filter(({ ok }) => !ok).length;
    return (
      <li>
        <button
          type="button"
          className="list-item fold"
          onClick={() => setUnfolded([...unfolded, stretch])}
        >
          <ChevronsUpDown /> {plural(hidden.length, 'step')} with the same summary
          {refused > 0 && `, ${refused} refused`}
        </button>
      </li>
    );
  }

  return (
    <ol ref={list} className="timeline">
      {stretchesOf(steps).map(([first, ...rest]) => {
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
    </ol>
  );
}

export function SummaryPane({
  episode,
  ...props
}: Props & { readonly episode: string }): ReactNode {
  const [text, setText] = useState('');
  const search = useRef<HTMLInputElement>(null);
  useHotkeys('s', () => search.current?.focus(), ON_THE_SCRUBBER);
  const words = wordsOf(text);
  const hasSummaries = props.steps.some(({ summary }) => summary !== null);
  return (
    <>
      {props.steps.length === 0 && <p className="aside">No step has been taken yet.</p>}
      {hasSummaries && (
        <div className="summary-search">
          <SearchBox
            ref={search}
            label="Search the summaries"
            placeholder="When did it mention…"
            value={text}
            onChange={setText}
          />
          {words.length > 0 && <Mentions steps={props.steps} words={words} onSeek={props.onSeek} />}
        </div>
      )}
      <div className="pane">
        <SummaryTimeline key={episode} {...props} words={words} />
      </div>
    </>
  );
}
