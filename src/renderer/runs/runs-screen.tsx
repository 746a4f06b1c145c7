import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatScored } from '../../analysis/format';
import { formatRate } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { paths } from '../navigation/paths';
import { runColour } from '../shared/colours';
import { RunBadges } from '../shared/marks';
import { RowList } from '../shared/row-list';
import { describePlayer, shortName } from '../shared/run-facts';
import { ImportDialog } from '../transfer/import-dialog';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { Dot } from '../ui/dot';
import { Panes } from '../ui/panes';
import { RunDetail } from './run-detail';
import './runs.css';

export function RunsScreen({
  runs,
  run,
}: {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}): ReactNode {
  const list = (
    <>
      <RowList label="Runs" rows={runs} selected={run} hrefOf={({ id }) => paths.run(id)}>
        {(each) => (
          <>
            <span className="line" title={each.name}>
              <Dot colour={runColour(runs, each)} />
              <strong className="clipped grow">{shortName(each)}</strong>
              <span className="number">{formatRate(each.report.overall.sr)}</span>
            </span>
            <span className="line muted second">
              <span className="clipped grow">
                n = {formatScored(each.report.overall)} ·{' '}
                {[each.study, describePlayer(each)].filter(Boolean).join(' · ')}
              </span>
              {/* A sample's name says what it is, and the row has little room. */}
              <RunBadges run={{ ...each, sample: false }} />
            </span>
          </>
        )}
      </RowList>
      <div className="list-footer">
        <Button Icon={Upload} onClick={() => openDialog(<ImportDialog />)}>
          Import a bundle
        </Button>
      </div>
    </>
  );
  return (
    <Panes side="left" label="the list of runs" aside={list}>
      <RunDetail key={run.id} runs={runs} run={run} />
    </Panes>
  );
}
