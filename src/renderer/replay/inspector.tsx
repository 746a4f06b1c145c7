import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Slip } from '../../analysis/stages/stages';
import { formatNumber } from '../../base/format';
import type { Recording, Replay } from '../../service/episodes/views';
import { formatCommand } from '../../sim/actions/command';
import type { DiagnosisState } from '../diagnosis/use-diagnosis';
import { WhyPane } from '../diagnosis/why-pane';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { Calls } from './calls';
import type { Frame } from './frames';
import { GoalClauses } from './goal-clauses';
import { InView } from './in-view';
import { writingIn } from './summaries';
import { SummaryPane } from './summary-pane';
import { PLAYBACK_HOTKEYS } from './use-playhead';
import './inspector.css';

type Pane = 'summary' | 'why' | 'calls' | 'view';

const WRITING_NAMES = { summary: 'Historical Summary', thought: 'Thoughts' };

function StepResult({ frame: { step, room } }: { readonly frame: Frame }): ReactNode {
  const message = step?.message ?? 'Press → to step, or Space to play.';
  return (
    <section className="step-result" aria-label="This step">
      <h2 className="line">
        {step ? `Step ${step.index}` : 'Start'}
        {step && <span className={`badge ${step.ok ? 'good' : 'bad'}`}>{step.reason ?? 'ok'}</span>}
        {!!step?.tokens && <small className="last">{formatNumber(step.tokens)} tokens</small>}
      </h2>
      {step && (
        <code className="clipped" title={formatCommand(step)}>
          {formatCommand(step)}
        </code>
      )}
      {!step && <code className="clipped">in the {room}</code>}
      <p className="muted clipped" title={message}>
        {message}
      </p>
    </section>
  );
}

interface Props {
  readonly recording: Recording;
  readonly replay: Replay | undefined;
  readonly isBlind: boolean;
  readonly diagnosisState: DiagnosisState;
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  readonly onSeek: (index: number) => void;
  readonly onPick: (id: string) => void;
  readonly onSlip: (slip: Pick<Slip, 'step' | 'object'>) => void;
}

export function Inspector({
  recording: { id, goal, steps },
  replay,
  isBlind,
  diagnosisState,
  frames,
  frame,
  onSeek,
  onPick,
  onSlip,
}: Props): ReactNode {
  const panes: readonly Pane[] = replay ? ['summary', 'why', 'calls', 'view'] : ['summary', 'view'];
  const [pane, setPane, nextPane] = usePreference('pane', panes, 'summary');
  useHotkeys('p', () => nextPane(), PLAYBACK_HOTKEYS);
  useHotkeys('w', () => setPane(pane === 'why' ? 'summary' : 'why'), PLAYBACK_HOTKEYS);
  const writing = writingIn(steps);
  const names = {
    summary: writing ? WRITING_NAMES[writing] : replay ? 'Actions' : 'Plan',
    why: 'Why',
    calls: 'Calls',
    view: 'In view',
  };
  return (
    <div className="inspector">
      <StepResult frame={frame} />
      <section className="goal" aria-label="Goal" tabIndex={0}>
        <h2>
          Goal <small>hidden from the agent</small>
        </h2>
        <GoalClauses clauses={goal} goal={goal} met={frame.met} />
      </section>
      <Segmented
        label="Pane"
        options={panes.map((each) => [each, names[each]])}
        value={pane}
        onChange={setPane}
      />
      {pane === 'summary' && (
        <SummaryPane
          episode={id}
          steps={steps}
          beliefs={diagnosisState.diagnosis?.beliefs}
          index={frame.index}
          onSeek={onSeek}
        />
      )}
      {pane === 'why' && replay && (
        <div key={id} className="pane" tabIndex={0}>
          <WhyPane
            replay={replay}
            diagnosisState={diagnosisState}
            isBlind={isBlind}
            onSeek={onSeek}
            onSlip={onSlip}
          />
        </div>
      )}
      {pane === 'calls' && replay && (
        <div className="pane">
          <Calls replay={replay} index={frame.index} isBlind={isBlind} />
        </div>
      )}
      {pane === 'view' && (
        <div className="pane">
          <InView frames={frames} frame={frame} goal={goal} onPick={onPick} />
        </div>
      )}
    </div>
  );
}
