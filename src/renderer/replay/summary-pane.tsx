import { Fragment, useMemo, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { queryOf, type Query } from '../../base/text-search';
import { formatStepRange } from '../shared/step-ranges';
import { SearchBox } from '../ui/search-box';
import { mentionsOf, writingIn } from './summaries';
import { SummaryTimeline, type TimelineProps } from './summary-timeline';
import { PLAYBACK_HOTKEYS } from './use-playhead';

function Mentions({
  steps,
  query,
  onSeek,
}: Omit<TimelineProps, 'index'> & { readonly query: Query }): ReactNode {
  const ranges = mentionsOf(steps, query);
  const dropped = (ranges.at(-1)?.[1] ?? steps.length) + 1;
  const link = (step: number, text: string): ReactNode => (
    <button type="button" className="link" onClick={() => onSeek(step)}>
      {text}
    </button>
  );
  return (
    <output className="mentions">
      {ranges.length === 0
        ? 'It is never mentioned. End a word with * to find longer ones.'
        : 'Mentioned at '}
      {ranges.map(([from, to], place) => (
        <Fragment key={from}>
          {link(from, formatStepRange(from, to))}
          {place < ranges.length - 1 ? ', ' : '. '}
        </Fragment>
      ))}
      {ranges.length > 0 &&
        writingIn(steps) === 'summary' &&
        (dropped > steps.length ? (
          'Still there at the end.'
        ) : (
          <>Gone for good from {link(dropped, `step ${dropped}`)}.</>
        ))}
    </output>
  );
}

export function SummaryPane({
  episode,
  ...props
}: TimelineProps & { readonly episode: string }): ReactNode {
  const [text, setText] = useState('');
  const search = useRef<HTMLInputElement>(null);
  useHotkeys('s', () => search.current?.focus(), PLAYBACK_HOTKEYS);
  const query = useMemo(() => queryOf(text, 'whole'), [text]);
  const writing = writingIn(props.steps);
  return (
    <>
      {props.steps.length === 0 && <p className="aside">No step has been taken yet.</p>}
      {writing && (
        <div className="summary-search">
          <SearchBox
            ref={search}
            label={writing === 'summary' ? 'Search the summaries' : 'Search the thoughts'}
            placeholder="When did it mention…"
            value={text}
            onChange={setText}
          />
          {query.length > 0 && <Mentions steps={props.steps} query={query} onSeek={props.onSeek} />}
        </div>
      )}
      <div className="pane">
        <SummaryTimeline key={episode} {...props} query={query} />
      </div>
    </>
  );
}
