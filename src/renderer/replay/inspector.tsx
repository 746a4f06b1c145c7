import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { formatNumber } from '../../analysis/format';
import type { Replay } from '../../service/views';
import { formatCommand } from '../../sim/actions/command';
import { Segmented } from '../parts/segmented';
import { usePreference } from '../parts/use-preference';
import type { Frame } from './frames';
import { GoalClauses } from './goal-clauses';
import { InView } from './in-view';
import './inspector.css';
import { Prompts } from './prompts';
import { SummaryTimeline } from './summary-timeline';

const PANES = ['summary', 'prompts', 'view'] as const;
const PANE_NAMES = { summary: 'Historical Summary', prompts: 'Prompts', view: 'In view' };

function StepResult({ frame: { step, room } }: { readonly frame: Frame }): ReactNode {
  return (
    <section className="step-result" aria-label="This step">
      <h3 className="line">
        {step ? `Step ${step.index}` : 'Start'}
        {step && <span className={`badge ${step.ok ? 'good' : 'bad'}`}>{step.reason ?? 'ok'}</span>}
        {!!step?.tokens && <small>{formatNumber(step.tokens)} tokens</small>}
      </h3>
      {step && (
        <code className="clipped" title={formatCommand(step)}>
          {formatCommand(step)}
        </code>
      )}
      <p className="muted">
        {step?.message ?? `The agent is in the ${room}. Press → to step, or Space to play.`}
      </p>
    </section>
  );
}

interface Props {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  readonly onSeek: (index: number) => void;
}

export function Inspector({ replay, frames, frame, onSeek }: Props): ReactNode {
  const [pane, setPane] = usePreference('pane', PANES, 'summary');
  useHotkeys('p', () => setPane(PANES[(PANES.indexOf(pane) + 1) % PANES.length] ?? pane));
  return (
    <>
      <StepResult frame={frame} />
      <section className="goal" aria-label="Goal">
        <h3>
          Goal <small>hidden from the agent</small>
        </h3>
        <GoalClauses clauses={replay.goal} goal={replay.goal} met={frame.met} />
      </section>
      <Segmented
        label="Pane"
        options={PANES.map((each) => [each, PANE_NAMES[each]] as const)}
        value={pane}
        onChange={setPane}
      />
      <section className="pane" aria-label={PANE_NAMES[pane]}>
        {pane === 'summary' && (
          <SummaryTimeline steps={replay.steps} index={frame.index} onSeek={onSeek} />
        )}
        {pane === 'prompts' && <Prompts replay={replay} index={frame.index} />}
        {pane === 'view' && (
          <InView frame={frame} before={frames[frame.index - 1]} goal={replay.goal} />
        )}
      </section>
    </>
  );
}
