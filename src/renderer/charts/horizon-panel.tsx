import { useState, type ReactNode } from 'react';
import {
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  type ScatterShapeProps,
} from 'recharts';
import type { Curve, Point } from '../../analysis/horizon/curve';
import type { Horizon } from '../../analysis/horizon/horizon';
import { rateAt } from '../../analysis/horizon/logistic';
import { describeHalfLevel } from '../../analysis/horizon/words';
import { formatFigure } from '../../analysis/tables/table';
import { plural } from '../../base/format';
import { FAMILY_NAMES, type Family } from '../../sim/task/tiers';
import { Dot } from '../ui/dot';
import { Segmented } from '../ui/segmented';
import { AXIS, ChartCard, GRID, percent, Readout } from './chart-card';
import { episodesHref, type Series } from './series';

const SCORES = [
  ['pair', 'Pairs'],
  ['task', 'Tasks'],
] as const;
type Score = (typeof SCORES)[number][0];

const NOTES: Readonly<Record<Score, string>> = {
  pair: 'both twins won, by level',
  task: 'SR by level',
};

const CURVE_SEGMENTS = 40;
/** As shares of the axis: its margin, and the gap between two runs' points at one level. */
const [MARGIN, GAP] = [0.05, 0.014];

interface Mark extends Point {
  readonly x: number;
  readonly name: string;
  readonly colour: string;
  readonly text: string;
  readonly href: string;
}

function PointMark({ cx, cy, payload }: ScatterShapeProps): ReactNode {
  const { name, colour, level, text, href } = payload as Mark;
  return (
    <a href={href} aria-label={`${name}, level ${level}: ${text}`}>
      <circle className="point" cx={cx} cy={cy} r={4.5} fill={colour} stroke="var(--surface-1)" />
    </a>
  );
}

/** Drawn only across the levels that were played. */
function fittedLine({ fit, points }: Curve): { x: number; rate: number }[] {
  const [from, to] = [points[0]?.level ?? 1, points.at(-1)?.level ?? 1];
  if (!fit) return [];
  return Array.from({ length: CURVE_SEGMENTS + 1 }, (_, place) => {
    const level = from * (to / from) ** (place / CURVE_SEGMENTS);
    return { x: Math.log2(level), rate: rateAt(fit, level) };
  });
}

interface Props {
  readonly family: Family;
  readonly runs: readonly { readonly series: Series; readonly horizon: Horizon }[];
}

/** The axis holds the logarithm of the level, as the fit does. */
export function HorizonPanel({ family, runs }: Props): ReactNode {
  const [chosen, choose] = useState<Score>('pair');
  const hasPairs = runs.some(({ horizon }) => horizon.pairs);
  const score = hasPairs ? chosen : 'task';
  const drawn = runs.flatMap(({ series, horizon }) => {
    const curve = score === 'pair' ? horizon.pairs : horizon;
    return curve ? { series, curve } : [];
  });
  const levels = [...new Set(drawn.flatMap(({ curve }) => curve.points.map(({ level }) => level)))];
  const ticks = levels.map(Math.log2).sort((a, b) => a - b);
  const [first, last] = [ticks[0] ?? 0, ticks.at(-1) ?? 0];
  const span = Math.max(1, last - first);
  const marksOf = ({ series, curve }: (typeof drawn)[number], index: number): Mark[] =>
    curve.points.map((point) => ({
      ...point,
      x:
        Math.log2(point.level) +
        (index - (drawn.length - 1) / 2) * span * Math.min(GAP, MARGIN / drawn.length),
      name: series.name,
      colour: series.colour,
      text: `${formatFigure({ unit: 'rate', value: point.rate, interval: point.interval })} of ${plural(point.n, score)}`,
      href: episodesHref(series, { family, level: String(point.level) }),
    }));
  return (
    <ChartCard
      title={FAMILY_NAMES[family]}
      note={NOTES[score]}
      series={drawn.map(({ series }) => series)}
      legend={[]}
      controls={
        hasPairs && <Segmented label="Score" options={SCORES} value={score} onChange={choose} />
      }
      data={() => [
        ['run', 'level', `${score}s`, 'rate', 'low', 'high', 'fit'],
        drawn.flatMap(({ series, curve: { points, fit } }) =>
          points.map(({ level, n, rate, interval }) => [
            series.run.name,
            level,
            n,
            rate,
            ...interval,
            fit && rateAt(fit, level),
          ]),
        ),
      ]}
    >
      <ScatterChart
        className="chart tall"
        responsive
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
        accessibilityLayer={false}
        title={`${FAMILY_NAMES[family]}: ${NOTES[score]}`}
      >
        <CartesianGrid vertical={false} {...GRID} />
        <XAxis
          type="number"
          dataKey="x"
          domain={[first - MARGIN * span, last + MARGIN * span]}
          ticks={ticks}
          interval="preserveStartEnd"
          tickFormatter={(x: number) => String(Math.round(2 ** x))}
          height={38}
          label={{ value: 'Level', position: 'insideBottom', ...AXIS.tick }}
          {...AXIS}
        />
        <YAxis
          type="number"
          dataKey="rate"
          domain={[0, 1]}
          width={42}
          tickFormatter={percent}
          {...AXIS}
        />
        <ReferenceLine y={0.5} stroke="var(--text-muted)" strokeDasharray="3 4" />
        <Tooltip
          cursor={false}
          isAnimationActive={false}
          wrapperStyle={{ zIndex: 3 }}
          content={({ payload: [hovered] }) => {
            const mark = hovered?.payload as Mark | undefined;
            return mark && <Readout title={`Level ${mark.level}`} lines={[mark]} />;
          }}
        />
        {drawn.map(({ series, curve }) => (
          <Scatter
            key={`${series.run.id} fit`}
            data={fittedLine(curve)}
            fill={series.colour}
            line={{ strokeWidth: 2 }}
            shape={() => null}
            isAnimationActive={false}
          />
        ))}
        {drawn.map((each, index) => (
          <Scatter
            key={each.series.run.id}
            data={marksOf(each, index)}
            shape={PointMark}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey={({ rate, interval }: Mark) => [rate - interval[0], interval[1] - rate]}
              direction="y"
              stroke={each.series.colour}
              opacity={0.35}
              strokeWidth={1.5}
              width={0}
              isAnimationActive={false}
            />
          </Scatter>
        ))}
      </ScatterChart>
      <ul className="chart-legend stacked">
        {drawn.map(({ series, curve }) => (
          <li key={series.run.id}>
            <Dot colour={series.colour} /> {series.name} · 50% level: {describeHalfLevel(curve)}
          </li>
        ))}
      </ul>
    </ChartCard>
  );
}
