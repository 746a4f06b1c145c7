import type { ReactNode } from 'react';
import {
  CartesianGrid,
  Scatter,
  ScatterChart,
  Symbols,
  Tooltip,
  XAxis,
  YAxis,
  type ScatterShapeProps,
} from 'recharts';
import { measure } from '../../analysis/metrics';
import { formatNumber, formatRate } from '../../base/format';
import { TIER_NAMES, TIERS, tiersOf, type Tier } from '../../sim/task/tiers';
import { AXIS, ChartCard, compact, GRID, percent, Readout } from './chart-card';
import { NO_TOKENS } from './measures';
import { openEpisodes, type Series } from './series';

const SHAPES = {
  basic: ['circle', '●'],
  reasoning: ['square', '■'],
  long_horizon: ['triangle', '▲'],
  challenge: ['diamond', '◆'],
} as const;

interface Point {
  readonly name: string;
  readonly colour: string;
  readonly tier: Tier;
  readonly sr: number;
  readonly tc: number;
}

function pointsOf({ name, colour, episodes }: Series): Point[] {
  return TIERS.flatMap((tier) => {
    const { sr, tc } = measure(episodes.filter((episode) => episode.tier === tier));
    return sr !== null && tc ? { name, colour, tier, sr, tc } : [];
  });
}

function Mark({ cx, cy, payload }: ScatterShapeProps): ReactNode {
  const { tier, colour } = payload as Point;
  return (
    <Symbols
      cx={cx}
      cy={cy}
      type={SHAPES[tier][0]}
      size={90}
      fill={colour}
      stroke="var(--surface-1)"
    />
  );
}

/** A run's line falls to the right where it spends more and solves less: the paper's inversion. */
export function TradeOff({ series }: { readonly series: readonly Series[] }): ReactNode {
  const drawn = series
    .map((each) => ({ each, points: pointsOf(each) }))
    .filter(({ points }) => points.length > 0);
  return (
    <ChartCard
      title="SR against TC"
      note="a line that falls to the right spends more and solves less"
      series={series}
      legend={[
        ...drawn.map(({ each }) => each),
        ...tiersOf(series.flatMap(({ episodes }) => episodes)).map((tier) => ({
          name: `${SHAPES[tier][1]} ${TIER_NAMES[tier]}`,
        })),
      ]}
      blank={drawn.length === 0 && NO_TOKENS}
      data={() => [
        ['run', 'tier', 'sr', 'tc'],
        drawn.flatMap(({ each, points }) =>
          points.map(({ tier, sr, tc }) => [each.run.name, tier, sr, tc]),
        ),
      ]}
    >
      <ScatterChart
        className="chart tall"
        responsive
        margin={{ top: 8, right: 16, bottom: 0, left: 0 }}
        title="SR against TC"
      >
        <CartesianGrid {...GRID} />
        <XAxis
          type="number"
          dataKey="tc"
          tickFormatter={compact}
          height={38}
          label={{ value: 'Tokens an episode', position: 'insideBottom', ...AXIS.tick }}
          {...AXIS}
        />
        <YAxis
          type="number"
          dataKey="sr"
          domain={[0, 1]}
          width={42}
          tickFormatter={percent}
          {...AXIS}
        />
        <Tooltip
          cursor={false}
          isAnimationActive={false}
          content={({ payload: [first] }) => {
            const point = first?.payload as Point | undefined;
            return (
              point && (
                <Readout
                  title={TIER_NAMES[point.tier]}
                  lines={[
                    {
                      ...point,
                      text: `${formatRate(point.sr)} · ${formatNumber(point.tc)} tokens`,
                    },
                  ]}
                />
              )
            );
          }}
        />
        {drawn.map(({ each, points }) => (
          <Scatter
            key={each.run.id}
            data={points}
            fill={each.colour}
            line={{ strokeWidth: 1.5 }}
            shape={Mark}
            isAnimationActive={false}
            onClick={(_, index) => openEpisodes(each, { tier: points[index]?.tier })}
          />
        ))}
      </ScatterChart>
    </ChartCard>
  );
}
