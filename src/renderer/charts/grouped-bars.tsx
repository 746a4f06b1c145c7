import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, ErrorBar, Tooltip, XAxis, YAxis } from 'recharts';
import { formatFigure, type Figure } from '../../analysis/tables/table';
import { filtered } from '../shared/episode-filter';
import { AXIS, ChartCard, compact, GRID, percent, Readout } from './chart-card';
import { LinkedBar } from './linked-bar';
import type { EpisodeGroup, Measure } from './measures';
import { episodesHref, longestLimit, type Series } from './series';

interface Row extends EpisodeGroup {
  /** One for each series. */
  readonly figures: readonly Figure[];
}

function whiskers(figure: Figure | undefined): [number, number] | null {
  return figure?.value == null || !figure.interval
    ? null
    : [figure.value - figure.interval[0], figure.interval[1] - figure.value];
}

interface Props {
  readonly measure: Measure;
  readonly groups: readonly EpisodeGroup[];
  readonly series: readonly Series[];
}

/** A bar for each run in each group. Each opens its episodes. */
export function GroupedBars({ measure, groups, series }: Props): ReactNode {
  const rows = groups
    .map((group): Row => ({
      ...group,
      figures: series.map((each) =>
        measure.of(filtered(each.episodes, group.filter), longestLimit(each)),
      ),
    }))
    .filter(({ figures }) => figures.some(({ value }) => value !== null));
  const isRate = rows[0]?.figures[0]?.unit === 'rate';
  const isZero = rows.every(({ figures }) => figures.every(({ value }) => !value));
  return (
    <ChartCard
      title={measure.title}
      note={measure.note}
      series={series}
      legend={series}
      blank={rows.length === 0 ? 'Nothing to show yet.' : isZero && measure.whenZero}
      data={() => [
        ['run', 'group', 'value', 'low', 'high', 'tasks'],
        rows.flatMap(({ name, figures }) =>
          figures.map(({ value, interval, n }, index) => [
            series[index]?.run.name ?? '',
            name,
            value,
            interval?.[0] ?? null,
            interval?.[1] ?? null,
            n ?? 0,
          ]),
        ),
      ]}
    >
      <BarChart
        className="chart"
        responsive
        data={rows}
        margin={{ top: 8, right: 0, bottom: 0, left: 0 }}
        barGap={2}
        accessibilityLayer={false}
        title={measure.title}
      >
        <CartesianGrid vertical={false} {...GRID} />
        <XAxis
          dataKey="name"
          interval={0}
          {...AXIS}
          height={rows.length > 6 ? 38 : 24}
          tick={{ ...AXIS.tick, width: rows.length > 6 ? 84 : undefined }}
        />
        <YAxis
          width={42}
          tickFormatter={isRate ? percent : compact}
          domain={[0, isRate ? 1 : 'auto']}
          {...AXIS}
        />
        <Tooltip
          cursor={{ fill: 'var(--hover)' }}
          isAnimationActive={false}
          wrapperStyle={{ zIndex: 3 }}
          content={({ label }) => {
            const row = rows.find(({ name }) => name === label);
            return (
              row && (
                <Readout
                  title={row.name}
                  lines={row.figures.map((figure, index) => ({
                    name: '',
                    ...series[index],
                    text: `${formatFigure(figure)} · n = ${figure.n ?? 0}`,
                  }))}
                />
              )
            );
          }}
        />
        {series.map((each, index) => (
          <Bar
            key={each.run.id}
            name={each.name}
            dataKey={({ figures }: Row) => figures[index]?.value ?? null}
            fill={each.colour}
            maxBarSize={40}
            radius={[2, 2, 0, 0]}
            minPointSize={(_, row) => (rows[row]?.figures[index]?.value === 0 ? 8 : 0)}
            isAnimationActive={false}
            shape={(bar) => {
              const { name, filter, figures } = bar.payload as Row;
              const figure = figures[index];
              return (
                <LinkedBar
                  bar={bar}
                  href={episodesHref(each, filter)}
                  label={`${each.name}, ${name}: ${figure ? formatFigure(figure) : ''}`}
                  isZero={figure?.value === 0}
                />
              );
            }}
          >
            <ErrorBar
              dataKey={({ figures }: Row) => whiskers(figures[index])}
              stroke="var(--text)"
              opacity={0.6}
              strokeWidth={1}
              width={series.length > 3 ? 2 : 4}
              isAnimationActive={false}
            />
          </Bar>
        ))}
      </BarChart>
    </ChartCard>
  );
}
