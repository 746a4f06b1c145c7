import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import type { Slip } from '../../analysis/stages/stages';
import { formatNumber } from '../../base/format';
import type { Recording, Replay } from '../../service/episodes/views';
import { formatCommand } from '../../sim/actions/command';
import { areTrue, type Setting } from '../../sim/challenge/conditions';
import type { DiagnosisState } from '../diagnosis/use-diagnosis';
import { WhyPane } from '../diagnosis/why-pane';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { Calls } from './calls';
import type { Frame } from './frames';
import { GoalClauses } from './goal-clauses';
import { InView } from './in-view';
import { LastMessage } from './last-message';
import { ChangeSection, ProofSection } from './proof-section';
import { brokenAt } from './rule-states';
import { writingIn } from './summaries';
import { SummaryPane } from './summary-pane';
import { ToldPane } from './told-pane';
import { PLAYBACK_HOTKEYS } from './use-playhead';
import './inspector.css';

type Pane = 'summary' | 'why' | 'told' | 'calls' | 'view';

const WRITING_NAMES = { summary: 'Historical Summary', thought: 'Thoughts' };

function StepResult({ frame }: { readonly frame: Frame }): ReactNode {
  const { step, room } = frame;
  const broken = brokenAt(frame);
  const message = step?.message ?? 'Press → to step, or Space to play.';
  return (
    <section className="step-result" aria-label="This step">
      <h2 className="line">
        {step ? `Step ${step.index}` : 'Start'}
        {step && <span className={`badge ${step.ok ? 'good' : 'bad'}`}>{step.reason ?? 'ok'}</span>}
        {broken && <span className="badge bad">broke rule {broken}</span>}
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
  readonly onFork: (step: number) => void;
  /** For a challenge task. */
  readonly setting: Setting | undefined;
  readonly chosenRule: number | null;
  readonly onChooseRule: (rule: number | null) => void;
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
  onFork,
  setting,
  chosenRule,
  onChooseRule,
}: Props): ReactNode {
  const told = frame.state.challenge ? (['told'] as const) : [];
  const panes: readonly Pane[] = replay
    ? ['summary', 'why', ...told, 'calls', 'view']
    : ['summary', ...told, 'view'];
  const [pane, setPane, nextPane] = usePreference('pane', panes, 'summary');
  useHotkeys('p', () => nextPane(), PLAYBACK_HOTKEYS);
  useHotkeys('w', () => setPane(pane === 'why' ? 'summary' : 'why'), PLAYBACK_HOTKEYS);
  const obstacles = setting?.task.obstacles?.filter(({ when }) =>
    areTrue(setting, setting.start, when),
  );
  const { diagnosis } = diagnosisState;
  const writing = writingIn(steps);
  // Five panes leave no room for the summary's whole name.
  const writingName =
    writing === 'summary' && told.length > 0 ? 'Summary' : writing && WRITING_NAMES[writing];
  const names = {
    summary: writingName ?? (replay ? 'Actions' : 'Plan'),
    why: 'Why',
    told: 'Told',
    calls: 'Calls',
    view: 'In view',
  };
  return (
    <div className="inspector">
      <StepResult frame={frame} />
      <LastMessage frames={frames} frame={frame} onSeek={onSeek} />
      <section className="goal" aria-label="Goal" tabIndex={0}>
        <h2>
          Goal <small>hidden from the agent</small>
        </h2>
        {obstacles?.map(({ text }) => (
          <p key={text}>
            <span className="badge warning">Say cannot</span> {text}
          </p>
        ))}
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
          beliefs={diagnosis?.beliefs}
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
          >
            {!isBlind && replay.fork && <ChangeSection replay={replay} />}
            {!isBlind &&
              !replay.fork &&
              diagnosis &&
              OUTCOME_KINDS[replay.outcome] === 'failure' && (
                <ProofSection
                  replay={replay}
                  diagnosis={diagnosis}
                  onSeek={onSeek}
                  onFork={onFork}
                />
              )}
          </WhyPane>
        </div>
      )}
      {pane === 'told' && setting && (
        <ToldPane
          key={id}
          setting={setting}
          frames={frames}
          frame={frame}
          chosen={chosenRule}
          onChoose={onChooseRule}
          onSeek={onSeek}
        />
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
