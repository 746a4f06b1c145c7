import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { measure } from '../../analysis/metrics';
import { csvOf } from '../../analysis/tables/writers';
import { formatNumber } from '../../base/format';
import type { EpisodeView } from '../../service/episodes/views';
import type { Series } from '../charts/series';
import { useQueryParams } from '../navigation/hash-router';
import { setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { Tile } from '../shared/marks';
import { Dot } from '../ui/dot';
import { saveCsv } from '../ui/save';
import { SaveMenu } from '../ui/save-menu';
import { Segmented } from '../ui/segmented';

interface Row {
  readonly first: EpisodeView;
  /** For each run, its episodes of the task. */
  readonly cells: readonly (readonly EpisodeView[])[];
  /** The SR of each run that has a score. */
  readonly rates: readonly number[];
}

const FILTER_NAMES = ['all', 'differ', 'unsolved'] as const;

const FILTERS = {
  all: { title: 'All', test: (_: Row) => true },
  differ: { title: 'Runs differ', test: ({ rates }: Row) => new Set(rates).size > 1 },
  unsolved: {
    title: 'None solved',
    test: ({ rates }: Row) => rates.length > 0 && rates.every((rate) => rate === 0),
  },
};

/** A task that was edited between runs has a row for each version. */
function rowsOf(series: readonly Series[]): Row[] {
  const byRun = series.map(({ episodes }) => Map.groupBy(episodes, ({ taskHash }) => taskHash));
  const firsts = new Map(
    series.flatMap(({ episodes }) => episodes).map((episode) => [episode.taskHash, episode]),
  );
  return [...firsts.values()]
    .sort(
      (a, b) => a.scenario - b.scenario || a.task.localeCompare(b.task, 'en', { numeric: true }),
    )
    .map((first) => {
      const cells = byRun.map((episodes) => episodes.get(first.taskHash) ?? []);
      return { first, cells, rates: cells.flatMap((cell) => measure(cell).sr ?? []) };
    });
}

/** Two episodes to show side by side: a failure and a success, if the row has both. */
function pairIn({ cells }: Row): [EpisodeView, EpisodeView] | undefined {
  const played = cells.flat().filter(({ steps }) => steps > 0);
  const [first] = played;
  const others = played.slice(1);
  const second =
    others.find(({ outcome }) => (outcome === 'success') !== (first?.outcome === 'success')) ??
    others[0];
  return first && second && [first, second];
}

export function OutcomeGrid({ series }: { readonly series: readonly Series[] }): ReactNode {
  const { show } = useQueryParams();
  const filter = FILTER_NAMES.find((name) => name === show) ?? 'all';
  const rows = rowsOf(series);
  const shown = rows.filter(FILTERS[filter].test);
  const csv = (): string =>
    csvOf(
      ['task', 'tier', 'run', 'repeat', 'outcome', 'steps', 'tokens'],
      series.flatMap(({ run }, place) =>
        shown
          .flatMap(({ cells }) => cells[place] ?? [])
          .map(({ task, tier, repeat, outcome, steps, tokens }) => [
            task,
            tier,
            run.name,
            repeat,
            outcome,
            steps,
            tokens,
          ]),
      ),
    );
  return (
    <section className="card outcome-grid" aria-label="Task by task">
      <div className="line">
        <h2 className="grow clipped">
          Outcomes <small>Choose one to replay it.</small>
        </h2>
        <Segmented
          label="Tasks shown"
          options={FILTER_NAMES.map((key) => [
            key,
            `${FILTERS[key].title} ${formatNumber(rows.filter(FILTERS[key].test).length)}`,
          ])}
          value={filter}
          onChange={(next) => setParams({ show: next })}
        />
        <SaveMenu name="Outcomes" formats={{ CSV: () => saveCsv('outcomes', csv()) }} />
      </div>
      <div className="scroller">
        <table className="figures">
          <thead>
            <tr>
              <th>Task</th>
              <th className="wide">Instruction</th>
              {series.map(({ run, name, colour }) => (
                <th key={run.id} className="run" title={run.name}>
                  <Dot colour={colour} />
                  <span>{name}</span>
                </th>
              ))}
              <th>
                <span className="unseen">Side by side</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => {
              const { task, taskHash, instruction } = row.first;
              const pair = pairIn(row);
              return (
                <tr key={taskHash} className="ruled">
                  <th scope="row" className="clipped">
                    {task}
                  </th>
                  <td className="clipped wide" title={instruction}>
                    {instruction}
                  </td>
                  {row.cells.map((cell, index) => (
                    <td key={index}>
                      <span className="tiles">
                        {cell.map((episode) => (
                          <Tile
                            key={episode.id}
                            episode={episode}
                            href={paths.replay(episode.run, episode.id)}
                          />
                        ))}
                      </span>
                    </td>
                  ))}
                  <td>
                    {pair && (
                      <a
                        className="button quiet"
                        href={paths.pair(pair[0].id, pair[1].id)}
                        title="Side by side"
                        aria-label={`${task} side by side`}
                      >
                        <Columns2 />
                      </a>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
