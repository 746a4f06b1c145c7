import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { plural } from '../../base/format';
import { mentions, queryOf, type Query } from '../../base/text-search';
import type { Setting } from '../../sim/challenge/conditions';
import { Highlighted } from '../ui/highlighted';
import { SearchBox } from '../ui/search-box';
import type { Frame } from './frames';
import { ruleStateAt, statedRules, type RuleState } from './rule-states';
import { toldLines, type ToldLine } from './told-lines';
import { PLAYBACK_HOTKEYS } from './use-playhead';

const STATE_WORDS: Readonly<Record<RuleState, string>> = {
  unsaid: 'not said yet',
  said: 'no one step could break it now',
  applies: 'one step could break it now',
  broken: 'broken',
};

interface LineProps {
  readonly line: ToldLine;
  /** Those of its rules, joined by commas, so that an unchanged line is not drawn again. */
  readonly states: string;
  readonly isAhead: boolean;
  readonly chosen: number | null;
  readonly query: Query;
  readonly onChoose: (rule: number | null) => void;
  readonly onSeek: (step: number) => void;
}

const Line = memo(function Line(props: LineProps): ReactNode {
  const { line, isAhead, chosen, query, onChoose, onSeek } = props;
  const states = props.states.split(',') as RuleState[];
  return (
    <p className={isAhead ? 'muted' : undefined}>
      {line.step > 0 && (
        <button type="button" className="step-link" onClick={() => onSeek(line.step)}>
          Step {line.step}
        </button>
      )}
      {line.parts.map(({ text, rule }, place) => {
        const state = states[place] ?? 'said';
        return (
          <span key={place} className={rule && 'told-rule'} data-state={rule && state}>
            {rule && (
              <button
                type="button"
                title={`Rule ${rule.number}: ${STATE_WORDS[state]}. Show its lane.`}
                aria-label={`Rule ${rule.number}: ${STATE_WORDS[state]}`}
                aria-pressed={chosen === rule.number}
                onClick={() => onChoose(chosen === rule.number ? null : rule.number)}
              >
                {rule.number}
              </button>
            )}
            <Highlighted text={text} query={query} />
          </span>
        );
      })}
    </p>
  );
});

interface Props extends Pick<LineProps, 'chosen' | 'onChoose' | 'onSeek'> {
  readonly setting: Setting;
  readonly frames: readonly Frame[];
  readonly frame: Frame;
}

/** All that the agent was told, word for word, with each rule marked as it stands at this step. */
export function ToldPane({ setting, frames, frame, ...rest }: Props): ReactNode {
  const [text, setText] = useState('');
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useHotkeys('s', () => search.current?.focus(), PLAYBACK_HOTKEYS);
  const query = useMemo(() => queryOf(text, 'prefix'), [text]);
  const lines = useMemo(
    () => toldLines(setting.task.instruction, frames, statedRules(setting.task)),
    [setting, frames],
  );
  const found = useMemo(
    () => lines.filter((line) => query.length === 0 || mentions(line.text, query)),
    [lines, query],
  );
  const broken = frame.state.challenge?.broken;
  useEffect(() => {
    if (broken)
      list.current?.querySelector('[data-state=broken]')?.scrollIntoView({ block: 'center' });
  }, [broken]);

  const section = (title: string, own: readonly ToldLine[]): ReactNode =>
    own.length > 0 && (
      <section aria-label={title}>
        <h2>{title}</h2>
        {own.map((line) => (
          <Line
            key={line.key}
            line={line}
            states={line.parts.map(({ rule }) => rule && ruleStateAt(setting, rule, frame)).join()}
            isAhead={line.step > frame.index}
            query={query}
            {...rest}
          />
        ))}
      </section>
    );
  return (
    <>
      <div className="summary-search">
        <SearchBox
          ref={search}
          label="Search what the agent was told"
          placeholder="What was it told of…"
          value={text}
          onChange={setText}
        />
        {query.length > 0 && (
          <output className="mentions">
            {found.length} of {plural(lines.length, 'line')}
          </output>
        )}
      </div>
      <div ref={list} className="pane told-pane" tabIndex={0}>
        {section(
          'Instruction',
          found.filter(({ step }) => step === 0),
        )}
        {section(
          'Messages',
          found.filter(({ step }) => step > 0),
        )}
      </div>
    </>
  );
}
