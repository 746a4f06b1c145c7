import type { ReactNode } from 'react';
import { CAUSE_GUIDE, CAUSES, tallyCauses } from '../../analysis/attribution/arms';
import { causeColour } from '../shared/colours';
import { UNTAGGED } from '../shared/episode-filter';
import { FailureBars } from './failure-bars';
import type { Series } from './series';

interface Props {
  readonly series: readonly Series[];
  readonly children?: ReactNode;
}

/** Failures by the cause that attribution found. */
export function CausesChart({ series, children }: Props): ReactNode {
  const hasAny = series.some(({ episodes }) => episodes.some(({ cause }) => cause));
  return (
    <FailureBars
      title="Causes"
      series={series}
      field="cause"
      classes={[
        ...CAUSES.map((id) => ({ id, name: CAUSE_GUIDE[id].name, colour: causeColour(id) })),
        { id: UNTAGGED, name: 'Not attributed', colour: 'var(--untagged)' },
      ]}
      classesOf={({ cause }) => (cause ? [cause] : [])}
      tally={(failures) => tallyCauses(failures.map(({ cause }) => cause))}
      columns={['cause', 'attributed']}
      blank={
        !hasAny && 'A cause is found by rerunning a failure with one thing repaired at a time.'
      }
      footer={children}
    />
  );
}
