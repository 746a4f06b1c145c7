import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Remark } from '../../analysis/diagnosis/remark';
import type { Slip } from '../../analysis/stages/stages';
import {
  cueName,
  describeAct,
  describeDeadEnd,
  describeFacts,
  describeKnowing,
  STAGE_NAMES,
} from '../../analysis/stages/words';
import type { Diagnosis } from '../../service/diagnosis/views';
import { Remarks } from './remarks';

export type GoToSlip = (slip: Pick<Slip, 'step' | 'object'>) => void;

function CueText({ slip }: { readonly slip: Partial<Slip> }): ReactNode {
  return (
    slip.cueText && (
      <span className="cue">
        <strong>{cueName(slip)}</strong> “{slip.cueText}”
      </span>
    )
  );
}

/** The facts, when they could have been known, and the dead end, each with a link to its step. */
function cueRemarks(blocker: Slip): Remark[] {
  const sentences = [
    [describeFacts(blocker), null],
    [describeKnowing(blocker), blocker.knownAt],
    [describeDeadEnd(blocker), blocker.deadEndAt],
  ] as const;
  return sentences.flatMap(([text, step]) => (text ? { text, steps: step ? [step] : [] } : []));
}

export function BlockerSection({
  blocker,
  onSlip,
}: {
  readonly blocker: NonNullable<Diagnosis['blocker']>;
  readonly onSlip: GoToSlip;
}): ReactNode {
  return (
    <section className="blocker" aria-label="Blocker">
      <h3 className="line">
        {STAGE_NAMES[blocker.stage]} <small className="grow">the blocker</small>
        <button
          type="button"
          className="step-link line"
          title="Go to its step, and mark its object (X)"
          onClick={() => onSlip(blocker)}
        >
          <Crosshair /> {blocker.step > 0 ? `Step ${blocker.step}` : 'The start'}
        </button>
      </h3>
      <p>{describeAct(blocker)}</p>
      <CueText slip={blocker} />
      {blocker.cue && (
        <Remarks remarks={cueRemarks(blocker)} onSeek={(step) => onSlip({ ...blocker, step })} />
      )}
    </section>
  );
}

export function UnmetSection({
  unmet,
  onSeek,
  onSlip,
}: {
  readonly unmet: Diagnosis['unmet'];
  readonly onSeek: (step: number) => void;
  readonly onSlip: GoToSlip;
}): ReactNode {
  const stageLink = ({ stage, step = 0, object = null }: Diagnosis['unmet'][number]): ReactNode =>
    stage && (
      <button
        type="button"
        className="step-link"
        title={`Go to step ${step}, and mark ${object ?? 'its object'}`}
        onClick={() => onSlip({ step, object })}
      >
        {STAGE_NAMES[stage]}
      </button>
    );
  if (unmet.length === 0) return null;
  return (
    <section>
      <h3>Unmet at the end</h3>
      <Remarks
        remarks={unmet}
        onSeek={onSeek}
        lead={stageLink}
        tail={(loss) => <CueText slip={loss} />}
      />
    </section>
  );
}
