import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import {
  formatInterval,
  formatNumber,
  formatPoints,
  formatPValue,
  formatRate,
  plural,
} from '../../analysis/format';
import type { ComparisonView, RunView } from '../../service/views';
import { queries } from '../api/client';
import { TierCharts, type Series } from '../charts/tier-charts';
import { TierTable } from '../charts/tier-table';
import { runColour } from '../parts/colours';
import { Dot, RunBadges } from '../parts/marks';
import { Empty, Problem } from '../parts/notices';
import { RunSelect } from '../parts/run-select';
import { paths } from '../paths';
import './compare.css';
import { TaskPairs } from './task-pairs';

function Verdict({ comparison }: { readonly comparison: ComparisonView }): ReactNode {
  const { pairs, onlyA, onlyB, pValue, difference, unpaired } = comparison;
  return (
    <section className="card headline" aria-label="Difference">
      <h3>A minus B</h3>
      <p>
        <b>{formatPoints(difference)}</b> points of SR
      </p>
      <p className="muted">
        Of {plural(pairs, 'paired task')}, only A solved {formatNumber(onlyA)} and only B{' '}
        {formatNumber(onlyB)}. McNemar’s exact test: {formatPValue(pValue)}.
        {unpaired.a + unpaired.b > 0 &&
          ` Unpaired and left out: ${formatNumber(unpaired.a)} of A, ${formatNumber(unpaired.b)} of B.`}
      </p>
    </section>
  );
}

function Headline({
  side,
  run,
  series,
}: {
  readonly side: string;
  readonly run: RunView;
  readonly series: Series;
}): ReactNode {
  const { sr, srInterval, tc, stepsAll } = series.report.overall;
  return (
    <section className="card headline" aria-label={`Run ${side}`}>
      <h3 className="line">
        <Dot colour={series.colour} />
        <span className="clipped">
          {side} · {run.model ?? run.agent}
        </span>
        <RunBadges run={run} />
      </h3>
      <p>
        <b>{formatRate(sr)}</b> SR ({formatInterval(srInterval)})
      </p>
      <p className="muted">
        {formatNumber(tc)} tokens and {formatNumber(stepsAll, 1)} steps an episode, on the paired
        tasks.
      </p>
    </section>
  );
}

function Results({
  comparison,
  colours,
}: {
  readonly comparison: ComparisonView;
  readonly colours: readonly [string, string];
}): ReactNode {
  const { a, b, paired, differences } = comparison;
  if (comparison.pairs === 0) {
    return (
      <Empty title="No task in common">
        Runs are compared on the tasks that both have a score for.
      </Empty>
    );
  }
  const first = { name: a.name, colour: colours[0], report: paired.a };
  const second = { name: b.name, colour: colours[1], report: paired.b };
  return (
    <>
      <div className="charts">
        <Headline side="A" run={a} series={first} />
        <Headline side="B" run={b} series={second} />
        <Verdict comparison={comparison} />
      </div>
      <TierCharts series={[first, second]} />
      <TaskPairs comparison={comparison} />
      <div className="columns">
        <section className="card">
          <TierTable series={[first, second]} />
        </section>
        <section className="card">
          <h3>Settings that differ</h3>
          {differences.length === 0 && <p className="muted">None.</p>}
          <dl className="differences">
            {differences.map((row) => (
              <div key={row.key}>
                <dt className="muted">{row.key}</dt>
                <dd className="clipped" title={row.a}>
                  <Dot colour={first.colour} /> {row.a}
                </dd>
                <dd className="clipped" title={row.b}>
                  <Dot colour={second.colour} /> {row.b}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </>
  );
}

interface PairProps {
  readonly runs: readonly RunView[];
  readonly a: RunView;
  readonly b: RunView;
}

function Pair({ runs, a, b }: PairProps): ReactNode {
  const [, navigate] = useLocation();
  const { data, error } = useQuery(
    queries.runs.compare.queryOptions({ input: { a: a.id, b: b.id } }),
  );
  return (
    <div className="page">
      <header className="page-header pickers">
        <h1 className="grow">Compare</h1>
        <span className="muted">A</span>
        <RunSelect
          label="Run A"
          runs={runs}
          value={a}
          onChange={(id) => navigate(paths.compare(id, b.id))}
        />
        <Link
          className="button quiet"
          href={paths.compare(b.id, a.id)}
          title="Swap"
          aria-label="Swap"
        >
          <ArrowLeftRight />
        </Link>
        <span className="muted">B</span>
        <RunSelect
          label="Run B"
          runs={runs}
          value={b}
          onChange={(id) => navigate(paths.compare(a.id, id))}
        />
      </header>
      <Problem error={error} />
      {data && <Results comparison={data} colours={[runColour(runs, a), runColour(runs, b, a)]} />}
    </div>
  );
}

export function CompareScreen({
  runs,
  a,
  otherId,
}: Omit<PairProps, 'b'> & { readonly otherId: string | undefined }): ReactNode {
  const b = runs.find(({ id }) => id === otherId) ?? runs.find((run) => run !== a);
  if (!b)
    return (
      <Empty title="Only one run so far">
        Start a second run on the same tasks, and compare the two here.
      </Empty>
    );
  return <Pair runs={runs} a={a} b={b} />;
}
