import type { ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { Breakdown } from '../charts/breakdown';
import { CausesChart } from '../charts/causes-chart';
import { Horizons } from '../charts/horizons';
import { ModesChart } from '../charts/modes-chart';
import { ResultTables } from '../charts/result-tables';
import type { Series } from '../charts/series';
import { AttributeControls } from '../diagnosis/attribute-controls';
import { failureCount } from '../shared/run-facts';

export function RunCharts({
  run,
  series,
}: {
  readonly run: RunView;
  readonly series: readonly Series[];
}): ReactNode {
  return (
    <>
      <Horizons series={series} />
      <Breakdown series={series} />
      <ModesChart series={series} />
      {failureCount(run) > 0 && (
        <CausesChart series={series}>
          <AttributeControls run={run.id} action="Find the causes" />
        </CausesChart>
      )}
      <ResultTables runs={[run]} ids={['2', 'challenge', 'detail', 'probes']} />
    </>
  );
}
