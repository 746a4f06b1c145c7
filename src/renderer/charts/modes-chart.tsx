import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { modesOf } from '../../analysis/failure-modes';
import { formatNumber, plural } from '../../analysis/format';
import { sum } from '../../analysis/statistics';
import { useModes } from '../labelling/use-modes';
import { Segmented } from '../parts/segmented';
import { usePreference } from '../parts/use-preference';
import { filtered, UNTAGGED, type Filter } from '../replay/filters';
import { AXIS, ChartCard, GRID, Readout } from './chart-card';
import { GROUPINGS } from './measures';
import { openEpisodes, type Series } from './series';

const ROW_HEIGHT = 26;
const LONGEST_NAME = 28;

interface Row {
  readonly name: string;
  readonly series: Series;
  readonly tier: string;
  readonly filter: Filter;
  /** Each failure's modes. */
  readonly failures: readonly (readonly string[])[];
}

const countOf = ({ failures }: Row, mode: string): number =>
  failures.filter((modes) => modes.includes(mode)).length;
const taggedIn = (row: Row): number => row.failures.length - countOf(row, UNTAGGED);

/** A failure with two modes gives each a half, so that a bar's length is its number of failures. */
const shareOf = ({ failures }: Row, mode: string): number =>
  sum(failures.map((modes) => Number(modes.includes(mode)) / modes.length));

export function ModesChart({ series }: { readonly series: readonly Series[] }): ReactNode {
  const { modes, colourOf } = useModes();
  const [split, setSplit] = usePreference('modes-split', ['run', 'tier'], 'run');
  const isAlone = series.length === 1;
  const groups =
    isAlone || split === 'tier' ? GROUPINGS.tier.groups([]) : [{ name: '', filter: {} }];
  const rows = series
    .flatMap((each) =>
      groups.map(({ name: tier, filter: own }): Row => {
        const filter = { ...own, outcome: 'failed' };
        const failures = filtered(each.episodes, filter).map(({ labels }) =>
          labels.length > 0 ? modesOf(labels) : [UNTAGGED],
        );
        const run =
          each.name.length > LONGEST_NAME
            ? `${each.name.slice(0, LONGEST_NAME - 1).toWellFormed()}…`
            : each.name;
        return {
          name: [!isAlone && run, tier].filter(Boolean).join(' · '),
          series: each,
          tier,
          filter,
          failures,
        };
      }),
    )
    .filter(({ failures }) => failures.length > 0);
  const keys = [
    ...modes.map(({ id, name }) => ({ id, name, colour: colourOf(id) })),
    { id: UNTAGGED, name: 'Not tagged', colour: 'var(--untagged)' },
  ].filter(({ id }) => rows.some((row) => countOf(row, id) > 0));
  const tally = (of: readonly Row[]): string =>
    `${formatNumber(sum(of.map(taggedIn)))} of ${plural(sum(of.map(({ failures }) => failures.length)), 'failure')} tagged`;

  return (
    <ChartCard
      title="Failure modes"
      note={tally(rows)}
      legend={keys}
      blank={rows.length === 0 && 'No episode has failed.'}
      controls={
        !isAlone && (
          <Segmented
            label="Rows"
            options={[
              ['run', 'By run'],
              ['tier', 'By run and tier'],
            ]}
            value={split}
            onChange={setSplit}
          />
        )
      }
      data={() => [
        ['run', 'tier', 'mode', 'episodes', 'tagged', 'failures'],
        rows.flatMap((row) =>
          keys.map(({ id, name }) => [
            row.series.run.name,
            row.tier,
            name,
            countOf(row, id),
            taggedIn(row),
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
        data={rows.map((row, index) => ({ ...row, index }))}
        margin={{ top: 0, right: 12, bottom: 0, left: 0 }}
        title="Failure modes"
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
                  title={`${row.name}: ${tally([row])}`}
                  lines={keys.map((key) => ({ ...key, text: formatNumber(countOf(row, key.id)) }))}
                />
              )
            );
          }}
        />
        {keys.map(({ id, colour }) => (
          // Its place in the key fixes its place in the stack, however the modes in use change.
          <Bar
            key={`${id} ${keys.length}`}
            stackId="modes"
            dataKey={(row: Row) => shareOf(row, id)}
            fill={colour}
            maxBarSize={18}
            isAnimationActive={false}
            onClick={({ payload }) =>
              openEpisodes((payload as Row).series, { ...(payload as Row).filter, mode: id })
            }
          />
        ))}
      </BarChart>
    </ChartCard>
  );
}
