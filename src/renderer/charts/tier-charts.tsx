import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, ErrorBar, Tooltip, XAxis, YAxis } from 'recharts';
import { formatInterval, formatNumber, formatRate, formatScored } from '../../analysis/format';
import type { Metrics, Report } from '../../analysis/metrics';
import { TIER_NAMES, TIERS, type Tier } from '../../sim/task/tiers';
import { Dot } from '../parts/marks';
import './charts.css';

export interface Series {
  readonly name: string;
  readonly colour: string;
  readonly report: Report;
}

interface Figure {
  readonly title: string;
  readonly note: string;
  readonly value: (metrics: Metrics) => number | null;
  readonly format: (metrics: Metrics) => string;
  readonly tick: (value: number) => string;
  readonly isRate?: true;
  /** Said in place of the chart when every value is zero. */
  readonly whenZero?: string;
}

const FIGURES: readonly Figure[] = [
  {
    title: 'Success rate',
    note: 'SR, with its 95% interval',
    value: ({ sr }) => sr,
    format: ({ sr, srInterval }) => `${formatRate(sr)} (${formatInterval(srInterval)})`,
    tick: (rate) => `${formatNumber(rate * 100)}%`,
    isRate: true,
  },
  {
    title: 'Token consumption',
    note: 'TC, mean an episode',
    value: ({ tc }) => tc,
    format: ({ tc }) => formatNumber(tc),
    tick: (tokens) => tokens.toLocaleString('en', { notation: 'compact' }),
    whenZero: 'No tokens were used: no model was called.',
  },
  {
    title: 'Steps',
    note: 'mean of all scored episodes',
    value: ({ stepsAll }) => stepsAll,
    format: ({ stepsAll }) => formatNumber(stepsAll, 1),
    tick: (steps) => formatNumber(steps),
  },
];

interface Row {
  readonly tier: Tier;
  readonly name: string;
}

const ROWS: Row[] = TIERS.map((tier) => ({ tier, name: TIER_NAMES[tier] }));
const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: 'var(--text-muted)', fontSize: 11 },
};

function whiskers({ sr, srInterval }: Metrics): [number, number] | null {
  return sr === null || !srInterval ? null : [sr - srInterval[0], srInterval[1] - sr];
}

interface ChartProps {
  readonly figure: Figure;
  readonly series: readonly Series[];
}

function Readout({
  figure,
  series,
  row,
}: ChartProps & { readonly row: Row | undefined }): ReactNode {
  if (!row) return null;
  return (
    <div className="readout">
      <strong>{row.name}</strong>
      {series.map(({ name, colour, report }) => (
        <span key={colour}>
          <Dot colour={colour} /> {name}: {figure.format(report.byTier[row.tier])}, n ={' '}
          {formatScored(report.byTier[row.tier])}
        </span>
      ))}
    </div>
  );
}

function Chart({ figure, series }: ChartProps): ReactNode {
  const values = series.map(({ report }) => figure.value(report.overall));
  if (values.every((value) => value === null))
    return <p className="chart blank">Nothing to show yet.</p>;
  if (figure.whenZero && values.every((value) => value === 0))
    return <p className="chart blank">{figure.whenZero}</p>;

  return (
    <BarChart
      className="chart"
      responsive
      data={ROWS}
      margin={{ top: 8, right: 0, bottom: 0, left: 0 }}
      barGap={3}
    >
      <CartesianGrid vertical={false} stroke="var(--border)" />
      <XAxis dataKey="name" interval={0} {...AXIS} />
      <YAxis
        width={42}
        tickFormatter={figure.tick}
        domain={[0, figure.isRate ? 1 : 'auto']}
        {...AXIS}
      />
      <Tooltip
        cursor={{ fill: 'var(--hover)' }}
        isAnimationActive={false}
        content={({ label }) => (
          <Readout figure={figure} series={series} row={ROWS.find(({ name }) => name === label)} />
        )}
      />
      {series.map(({ name, colour, report }) => (
        <Bar
          key={colour}
          name={name}
          dataKey={({ tier }: Row) => figure.value(report.byTier[tier])}
          fill={colour}
          maxBarSize={40}
          radius={[3, 3, 0, 0]}
          minPointSize={(value) => (value === null ? 0 : 2)}
          isAnimationActive={false}
        >
          {figure.isRate && (
            <ErrorBar
              dataKey={({ tier }: Row) => whiskers(report.byTier[tier])}
              stroke="var(--text)"
              strokeWidth={1}
              width={4}
              isAnimationActive={false}
            />
          )}
        </Bar>
      ))}
    </BarChart>
  );
}

export function TierCharts({ series }: { readonly series: readonly Series[] }): ReactNode {
  return (
    <div className="charts">
      {FIGURES.map((figure) => (
        <section key={figure.title} className="card" aria-label={figure.title}>
          <h3>
            {figure.title} <small>{figure.note}</small>
          </h3>
          <Chart figure={figure} series={series} />
        </section>
      ))}
    </div>
  );
}
