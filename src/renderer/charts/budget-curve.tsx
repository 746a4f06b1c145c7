import type { ReactNode } from 'react';
import {
  CartesianGrid,
  Line,
  LineChart,
  Tooltip,
  XAxis,
  YAxis,
  type ActiveDotProps,
} from 'recharts';
import { successWithin } from '../../analysis/metrics';
import { formatRate } from '../../base/format';
import { AXIS, ChartCard, GRID, percent, Readout } from './chart-card';
import { longestLimit, openEpisodes, type Series } from './series';

interface Row {
  readonly budget: number;
  readonly rates: readonly (number | null)[];
}

/** A run's line ends at its longest step limit, since nothing is known beyond that. */
export function BudgetCurve({ series }: { readonly series: readonly Series[] }): ReactNode {
  const curves = series.map((each) => successWithin(each.episodes, longestLimit(each)));
  const longest = Math.max(0, ...curves.map(({ length }) => length));
  const rows = Array.from({ length: longest }, (_, budget): Row => ({
    budget,
    rates: curves.map((curve) => curve[budget] ?? null),
  }));
  return (
    <ChartCard
      title="Success against step budget"
      note="SR if episodes had ended at this step"
      series={series}
      legend={series}
      blank={longest === 0 && 'Nothing to show yet.'}
      data={() => [
        ['run', 'steps', 'sr'],
        series.flatMap(
          ({ run }, index) => curves[index]?.map((rate, budget) => [run.name, budget, rate]) ?? [],
        ),
      ]}
    >
      <LineChart
        className="chart tall"
        responsive
        data={rows}
        margin={{ top: 8, right: 16, bottom: 0, left: 0 }}
        title="Success against step budget"
      >
        <CartesianGrid {...GRID} />
        <XAxis
          type="number"
          dataKey="budget"
          domain={[0, longest - 1]}
          height={38}
          label={{ value: 'Steps', position: 'insideBottom', ...AXIS.tick }}
          {...AXIS}
        />
        <YAxis domain={[0, 1]} width={42} tickFormatter={percent} {...AXIS} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--text-muted)' }}
          content={({ label }) => (
            <Readout
              title={`Within ${label ?? 0} steps`}
              lines={series.map((each, index) => ({
                ...each,
                text: formatRate(curves[index]?.[Number(label)] ?? null),
              }))}
            />
          )}
        />
        {series.map((each, index) => (
          <Line
            key={each.run.id}
            type="stepAfter"
            dataKey={({ rates }: Row) => rates[index]}
            stroke={each.colour}
            strokeWidth={2}
            dot={false}
            isAnimationActive={false}
            activeDot={({ cx, cy, index: budget }: ActiveDotProps) => (
              <circle
                className="point"
                cx={cx}
                cy={cy}
                r={6}
                fill={each.colour}
                stroke="var(--surface-1)"
                onClick={() => openEpisodes(each, { outcome: 'solved', within: String(budget) })}
              />
            )}
          />
        ))}
      </LineChart>
    </ChartCard>
  );
}
