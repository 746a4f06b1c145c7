import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Slip } from '../../analysis/stages/stages';
import { STAGE_NAMES } from '../../analysis/stages/words';
import type { Diagnosis } from '../../service/diagnosis/views';
import { Remarks } from './remarks';

export type GoToSlip = (slip: Pick<Slip, 'step' | 'object'>) => void;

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
      <p>{blocker.text}</p>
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
  return (
    <section>
      <h3>Unmet at the end</h3>
      <Remarks remarks={unmet} onSeek={onSeek} lead={stageLink} />
    </section>
  );
}
