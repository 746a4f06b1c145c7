import { MessageSquareQuote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { beliefRemarks } from '../../analysis/diagnosis/beliefs';
import type { Remark } from '../../analysis/diagnosis/remark';
import { describeProgress } from '../../analysis/diagnosis/step-progress';
import { isScored, OUTCOME_KINDS } from '../../analysis/outcome';
import type { Replay } from '../../service/episodes/views';
import { useModes } from '../shared/use-modes';
import { Button } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { Pending, Problem } from '../ui/notices';
import { OpinionDialog } from './opinion-dialog';
import { Remarks } from './remarks';
import { BlockerSection, UnmetSection, type GoToSlip } from './slip-sections';
import type { DiagnosisState } from './use-diagnosis';
import './diagnosis.css';

interface Props {
  readonly replay: Replay;
  readonly diagnosisState: DiagnosisState;
  readonly isBlind: boolean;
  readonly onSeek: (step: number) => void;
  readonly onSlip: GoToSlip;
  /** What reruns have shown. It stands right under the blocker. */
  readonly children: ReactNode;
}

/** The whole episode's diagnosis, with what a reader wants first at the top. */
export function WhyPane({
  replay,
  diagnosisState: { diagnosis, progress, error },
  isBlind,
  onSeek,
  onSlip,
  children,
}: Props): ReactNode {
  const { nameOf, colourOf } = useModes();
  const [isAsking, setAsking] = useState(false);
  if (!diagnosis) return <Pending error={error}>Reading the episode…</Pending>;

  const { blocker, suggestions, saturation, unmet, unasked, beliefs, opinions } = diagnosis;
  const [likeliest, ...others] = suggestions;
  const isJudged = !isBlind && OUTCOME_KINDS[replay.outcome] === 'failure';
  const section = (title: ReactNode, remarks: readonly Remark[], key?: number): ReactNode =>
    remarks.length > 0 && (
      <section key={key}>
        <h3>{title}</h3>
        <Remarks remarks={remarks} onSeek={onSeek} />
      </section>
    );
  const verdict = (
    { mode, step }: { mode: string; step: number | null },
    source: string,
  ): ReactNode => (
    <>
      <Dot colour={colourOf(mode)} /> {mode === 'none' ? 'No mode fits' : nameOf(mode)}
      <small>
        {step !== null && `from step ${step} · `}
        {source}
      </small>
    </>
  );
  return (
    <div className="why">
      <Problem error={error} />
      {blocker && <BlockerSection blocker={blocker} onSlip={onSlip} />}
      {children}
      {blocker ? (
        <UnmetSection unmet={unmet} onSeek={onSeek} onSlip={onSlip} />
      ) : (
        section(isScored(replay.outcome) ? 'Unmet at the end' : 'Unmet so far', unmet)
      )}
      {likeliest && section(verdict(likeliest, 'suggested mode'), likeliest.evidence)}
      {section('Context', saturation)}
      {section('Never asked for', unasked)}
      {section(
        'Steps to go',
        progress
          ? describeProgress(progress)
          : [
              {
                text:
                  progress === null
                    ? 'It ran under other rules, so the solver cannot count them.'
                    : 'Asking the solver…',
                steps: [],
              },
            ],
      )}
      {section('Belief against truth', beliefRemarks(beliefs))}
      {others.map((each, index) => section(verdict(each, 'less likely'), each.evidence, index))}
      {opinions.map((opinion, index) =>
        section(
          verdict(opinion, `says ${opinion.model}`),
          opinion.citations.map(({ step, text }) => ({ text, steps: [step] })),
          index,
        ),
      )}
      {isJudged && (
        <div>
          <Button Icon={MessageSquareQuote} look="small" onClick={() => setAsking(true)}>
            Ask a model for a second opinion
          </Button>
        </div>
      )}
      {isAsking && <OpinionDialog episode={replay.id} onClose={() => setAsking(false)} />}
    </div>
  );
}
