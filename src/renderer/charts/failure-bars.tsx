import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { sum } from '../../analysis/statistics';
import { formatNumber } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import { filtered, UNTAGGED, type Filter } from '../shared/episode-filter';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { AXIS, ChartCard, GRID, Readout } from './chart-card';
import { LinkedBar } from './linked-bar';
import { GROUPINGS } from './measures';
import { episodesHref, type Series } from './series';

const ROW_HEIGHT = 26;
const LONGEST_NAME = 28;

/** Names that begin alike mostly differ at the end, so the middle is left out. */
function shortened(name: string): string {
  const half = LONGEST_NAME / 2;
  return name.length > LONGEST_NAME
    ? `${name.slice(0, half - 1)}…${name.slice(-half)}`.toWellFormed()
    : name;
}

interface Row {
  readonly name: string;
  readonly series: Series;
  readonly tier: string;
  readonly filter: Filter;
  readonly failures: readonly EpisodeView[];
}

interface Props {
  readonly title: string;
  readonly series: readonly Series[];
  /** The filter that a click on a class sets. */
  readonly field: 'mode' | 'suggested' | 'cause';
  /** With `UNTAGGED`, for the failures that are in none. */
  readonly classes: readonly {
    readonly id: string;
    readonly name: string;
    readonly colour: string;
  }[];
  readonly classesOf: (failure: EpisodeView) => readonly string[];
  readonly tally: (failures: readonly EpisodeView[]) => string;
  /** In the saved data: the heading of a class, and of the number of failures that have one. */
  readonly columns: readonly [string, string];
  readonly blank?: string | false;
  readonly controls?: ReactNode;
  readonly footer?: ReactNode;
}

/** A bar of failures for each run or tier, divided into classes. A click opens a part's episodes. */
export function FailureBars({
  title,
  series,
  field,
  classes,
  classesOf,
  tally,
  columns,
  blank,
  controls,
  footer,
}: Props): ReactNode {
  const sorted = ({ failures }: Row): (readonly string[])[] =>
    failures.map(classesOf).map((own) => (own.length > 0 ? own : [UNTAGGED]));
  const countOf = (row: Row, id: string): number =>
    sorted(row).filter((own) => own.includes(id)).length;
  // A failure in two classes gives each a half, so that a bar's length is its number of failures.
  const shareOf = (row: Row, id: string): number =>
    sum(sorted(row).map((own) => Number(own.includes(id)) / own.length));

  const [split, setSplit] = usePreference('modes-split', ['run', 'tier'], 'run');
  const isAlone = series.length === 1;
  const groups =
    isAlone || split === 'tier'
      ? GROUPINGS.tier.groups(series.flatMap(({ episodes }) => episodes))
      : [{ name: '', filter: {} }];
  const rows = series
    .flatMap((each) =>
      groups.map(({ name: tier, filter: own }): Row => {
        const filter = { ...own, outcome: 'failed' };
        const failures = filtered(each.episodes, filter);
        return {
          name: [!isAlone && shortened(each.name), tier].filter(Boolean).join(' · '),
          series: each,
          tier,
          filter,
          failures,
        };
      }),
    )
    .filter(({ failures }) => failures.length > 0);
  const keys = classes.filter(({ id }) => rows.some((row) => countOf(row, id) > 0));

  return (
    <ChartCard
      title={title}
      note={tally(rows.flatMap(({ failures }) => failures))}
      footer={rows.length > 0 && footer}
      series={series}
      legend={keys}
      blank={rows.length === 0 ? 'No episode has failed.' : blank}
      controls={
        <>
          {controls}
          {!isAlone && (
            <Segmented
              label="Rows"
              options={[
                ['run', 'By run'],
                ['tier', 'By run and tier'],
              ]}
              value={split}
              onChange={setSplit}
            />
          )}
        </>
      }
      data={() => [
        ['run', 'tier', columns[0], 'episodes', columns[1], 'failures'],
        rows.flatMap((row) =>
          keys.map(({ id, name }) => [
            row.series.run.name,
            row.tier,
            name,
            countOf(row, id),
            row.failures.length - countOf(row, UNTAGGED),
            row.failures.length,
          ]),
        ),
      ]}
    >
      <BarChart
        className="chart"
        style={{ height: rows.length * ROW_HEIGHT + 32 }}
        responsive
        layout="vertical"
        accessibilityLayer={false}
        data={rows.map((row, index) => ({ ...row, index }))}
        margin={{ top: 0, right: 12, bottom: 0, left: 0 }}
        title={title}
      >
        <CartesianGrid horizontal={false} {...GRID} />
        <XAxis type="number" allowDecimals={false} height={24} {...AXIS} />
        <YAxis
          type="category"
          dataKey="index"
          interval={0}
          width={16 + 6.4 * Math.max(...rows.map(({ name }) => name.length))}
          tickFormatter={(index: number) => rows[index]?.name.replaceAll(' ', '\u00a0') ?? ''}
          {...AXIS}
        />
        <Tooltip
          cursor={{ fill: 'var(--hover)' }}
          isAnimationActive={false}
          wrapperStyle={{ zIndex: 3 }}
          content={({ label }) => {
            const row = rows[Number(label)];
            return (
              row && (
                <Readout
                  title={`${row.name}: ${tally(row.failures)}`}
                  lines={keys.map((key) => ({ ...key, text: formatNumber(countOf(row, key.id)) }))}
                />
              )
            );
          }}
        />
        {keys.map(({ id, name, colour }) => (
          // Recharts stacks bars in mount order, so the key remounts them all when a class is added or removed.
          <Bar
            key={`${id} ${keys.length}`}
            stackId="modes"
            dataKey={(row: Row) => shareOf(row, id)}
            fill={colour}
            maxBarSize={18}
            isAnimationActive={false}
            shape={(bar) => {
              const row = bar.payload as Row;
              const count = countOf(row, id);
              return count > 0 ? (
                <LinkedBar
                  bar={bar}
                  href={episodesHref(row.series, { ...row.filter, [field]: id })}
                  label={`${row.name}, ${name}: ${count}`}
                />
              ) : (
                <g />
              );
            }}
          />
        ))}
      </BarChart>
    </ChartCard>
  );
}
