import { useEffect, type ReactNode } from 'react';
import { formatScored } from '../../analysis/format';
import { formatRate, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { Breakdown } from '../charts/breakdown';
import { BudgetCurve } from '../charts/budget-curve';
import { CausesChart } from '../charts/causes-chart';
import { GroupedBars } from '../charts/grouped-bars';
import { Horizons } from '../charts/horizons';
import { MEASURES } from '../charts/measures';
import { ModesChart } from '../charts/modes-chart';
import { ResultTables } from '../charts/result-tables';
import { narrowed, sharedTasks, useSeries, type Series } from '../charts/series';
import { TradeOff } from '../charts/trade-off';
import { PlaceboOffer } from '../launch/placebo-offer';
import { useQueryParams } from '../navigation/hash-router';
import { setParams } from '../navigation/navigate';
import { runColour } from '../shared/colours';
import { describePlayer, isNamed, runTitle, shortName } from '../shared/run-facts';
import { ExportMenu } from '../transfer/export-menu';
import { Check } from '../ui/check';
import { Dot } from '../ui/dot';
import { Empty, Pending, Warnings } from '../ui/notices';
import { Panes } from '../ui/panes';
import { Segmented } from '../ui/segmented';
import { toggled } from '../ui/toggled';
import { useStoredText } from '../ui/use-preference';
import { noticesAbout } from './notices';
import { OutcomeGrid } from './outcome-grid';
import { TwoRuns } from './two-runs';
import './compare.css';

const TABS = [
  ['charts', 'Charts'],
  ['grid', 'Task by task'],
  ['two', 'Two runs'],
  ['tables', 'Tables'],
] as const;

const BY_OUTCOME = [
  { name: 'Successes', filter: { outcome: 'solved' } },
  { name: 'Failures', filter: { outcome: 'failed' } },
];

function Charts({ series: whole }: { readonly series: readonly Series[] }): ReactNode {
  const wantsShared = useQueryParams().shared !== '0';
  const shared = sharedTasks(whole);
  const isUneven = whole.some(({ episodes }) =>
    episodes.some(({ taskHash }) => !shared.has(taskHash)),
  );
  const series =
    wantsShared && shared.size > 0 ? whole.map((each) => narrowed(each, shared)) : whole;
  // The first charts are ones that every chosen run is in.
  const leadsWithHorizons = whole.every(({ run }) => run.report.byTier.challenge?.episodes);
  return (
    <>
      {leadsWithHorizons && <Horizons series={whole} />}
      {isUneven && shared.size > 0 && (
        <Check
          checked={wantsShared}
          onChange={(checked) => setParams({ shared: checked ? undefined : '0' })}
        >
          Only the {plural(shared.size, 'task')} that all these runs have scored
        </Check>
      )}
      <Warnings
        texts={[
          isUneven &&
            whole.length > 1 &&
            series === whole &&
            whole.some(({ run }) => run.report.overall.episodes > 0) &&
            'These runs have scored different tasks, so a gap between them may be one between the tasks.',
          ...noticesAbout(whole),
        ]}
      />
      {whole.length === 2 && whole.map(({ run }) => <PlaceboOffer key={run.id} run={run} />)}
      <Breakdown series={series} />
      {!leadsWithHorizons && <Horizons series={whole} />}
      <div className="charts two">
        <TradeOff series={series} />
        <BudgetCurve series={series} />
      </div>
      <GroupedBars
        measure={{
          ...MEASURES.tc,
          title: 'What failure costs',
          note: 'TC of successes and of failures',
        }}
        groups={BY_OUTCOME}
        series={series}
      />
      <ModesChart series={series} />
      {series.some(({ episodes }) => episodes.some(({ cause }) => cause)) && (
        <CausesChart series={series} />
      )}
      {isUneven && whole.some(({ run }) => run.preset && run.preset !== 'full') && (
        <p className="muted">
          In the tables, SR is over all of a run’s own tasks, and ΔSR over those that it shares with
          its baseline.
        </p>
      )}
      <ResultTables runs={series.map(({ run }) => run)} ids={['4', '5', '10', '11']} />
    </>
  );
}

function RunPicker({
  runs,
  shown,
  onChange,
}: {
  readonly runs: readonly RunView[];
  readonly shown: readonly RunView[];
  readonly onChange: (runs: readonly RunView[]) => void;
}): ReactNode {
  return (
    <>
      <div className="line picker-title">
        <h2 className="grow">
          Runs <small>{shown.length} chosen</small>
        </h2>
        <button type="button" className="link" onClick={() => onChange(runs.toReversed())}>
          All
        </button>
        <button type="button" className="link" onClick={() => onChange([])}>
          None
        </button>
      </div>
      <div className="run-picker">
        {runs.map((run) => (
          <Check
            key={run.id}
            title={run.name}
            checked={shown.includes(run)}
            onChange={() => onChange(toggled(shown, run))}
          >
            <span className="grow">
              <span className="line">
                <Dot colour={runColour(runs, run, shown.includes(run) ? shown : undefined)} />
                <strong className="clipped">{runTitle({ ...run, name: shortName(run) })}</strong>
              </span>
              <small className="clipped muted block">
                {formatRate(run.report.overall.sr)} · n = {formatScored(run.report.overall)} ·{' '}
                {run.study ?? describePlayer(run)}
              </small>
            </span>
          </Check>
        ))}
      </div>
    </>
  );
}

interface Props {
  readonly runs: readonly RunView[];
  readonly lastRun: RunView;
}

/** If no runs are named or remembered, it shows the last run's study, or else that run and the newest other one that has a score. */
export function CompareScreen({ runs, lastRun }: Props): ReactNode {
  const params = useQueryParams();
  const [remembered, remember] = useStoredText('compared');
  const named = (list: string): RunView[] => [
    ...new Set(list.split(',').flatMap((each) => runs.find((run) => isNamed(run, each)) ?? [])),
  ];
  const missing = (params.runs ?? 'none')
    .split(',')
    .filter((each) => each !== 'none' && named(each).length === 0);
  const scored = runs.filter(({ report }) => report.overall.episodes > 0);
  const studyRuns = lastRun.study
    ? scored.filter(({ study }) => study === lastRun.study).reverse()
    : [];
  const fallback = [named(remembered ?? ''), studyRuns].find(({ length }) => length > 1) ?? [
    lastRun,
    ...scored.filter((run) => run !== lastRun).slice(0, 1),
  ];
  const shown = params.runs ? named(params.runs) : fallback;
  const { series, error } = useSeries(runs, shown);
  const tab = TABS.find(([name]) => name === params.tab)?.[0] ?? 'charts';

  // Written into the link, so that going back finds the same runs whichever was opened meanwhile.
  const unwritten = params.runs ? undefined : shown.map(({ id }) => id).join(',');
  useEffect(() => {
    if (unwritten) setParams({ runs: unwritten });
  }, [unwritten]);

  function choose(chosen: readonly RunView[]): void {
    const list = chosen.map(({ id }) => id).join(',') || 'none';
    remember(list);
    setParams({ runs: list });
  }
  return (
    <Panes
      side="left"
      label="the choice of runs"
      aside={<RunPicker runs={runs} shown={shown} onChange={choose} />}
    >
      <div className="page">
        <header className="page-header">
          <h1 className="grow">Compare</h1>
          <Segmented
            label="View"
            options={TABS}
            value={tab}
            onChange={(next) => setParams({ tab: next })}
          />
          <ExportMenu runs={shown} />
        </header>
        <Warnings
          texts={[
            missing.length > 0 &&
              `This link names ${plural(missing.length, 'run')} that this database does not have.`,
          ]}
        />
        {shown.length === 0 && (
          <Empty title="Choose some runs">Tick any number of them on the left.</Empty>
        )}
        {shown.length > 0 && series.length === 0 && (
          <Pending error={error}>Loading the episodes…</Pending>
        )}
        {series.length > 0 &&
          {
            charts: <Charts series={series} />,
            grid: <OutcomeGrid series={series} />,
            two: <TwoRuns series={series} />,
            tables: (
              <ResultTables
                runs={shown}
                ids={[
                  '2',
                  'challenge',
                  '4',
                  '5',
                  '10',
                  '11',
                  '3',
                  'cross-room',
                  'detail',
                  'probes',
                ]}
              />
            ),
          }[tab]}
      </div>
    </Panes>
  );
}
