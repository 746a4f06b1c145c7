import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Side, TaskPair } from '../../analysis/comparison';
import { formatNumber, plural } from '../../analysis/format';
import type { ComparisonView } from '../../service/views';
import { OutcomeIcon } from '../parts/marks';
import { Segmented } from '../parts/segmented';
import { paths } from '../paths';

const FILTERS = {
  differ: { title: 'They differ', test: ({ a, b }: TaskPair) => a.rate !== b.rate },
  failed: { title: 'Both failed', test: ({ a, b }: TaskPair) => a.rate + b.rate === 0 },
  all: { title: 'All', test: (_: TaskPair) => true },
};
type Filter = keyof typeof FILTERS;

function Attempts({ run, side }: { readonly run: string; readonly side: Side }): ReactNode {
  return side.episodes.map(({ id, outcome, steps, tokens }) => (
    <Link
      key={id}
      href={paths.replay(run, id)}
      className="line attempt"
      title="Replay this episode"
    >
      <OutcomeIcon outcome={outcome} /> {plural(steps, 'step')}
      {!!tokens && <span className="muted">{formatNumber(tokens)} tokens</span>}
    </Link>
  ));
}

export function TaskPairs({
  comparison: { a, b, tasks },
}: {
  readonly comparison: ComparisonView;
}): ReactNode {
  const [chosen, setFilter] = useState<Filter>();
  const filter = chosen ?? (tasks.some(FILTERS.differ.test) ? 'differ' : 'all');
  const options = (['differ', 'failed', 'all'] as const).map(
    (key) =>
      [
        key,
        `${FILTERS[key].title} ${formatNumber(tasks.filter(FILTERS[key].test).length)}`,
      ] as const,
  );
  return (
    <section className="card">
      <div className="line">
        <h3 className="grow">
          Task by task <small>Choose a result to replay it.</small>
        </h3>
        <Segmented label="Tasks shown" options={options} value={filter} onChange={setFilter} />
      </div>
      <div className="task-pairs">
        <table className="figures" aria-label="Task by task">
          <thead>
            <tr>
              <th>Task</th>
              <th>Instruction</th>
              <th className="clipped">A · {a.name}</th>
              <th className="clipped">B · {b.name}</th>
            </tr>
          </thead>
          {tasks.filter(FILTERS[filter].test).map((pair) => (
            <tbody key={pair.a.episodes[0]?.id}>
              <tr>
                <th scope="row" className="clipped">
                  {pair.task}
                </th>
                <td className="clipped" title={pair.instruction}>
                  {pair.instruction}
                </td>
                <td>
                  <Attempts run={a.id} side={pair.a} />
                </td>
                <td>
                  <Attempts run={b.id} side={pair.b} />
                </td>
              </tr>
            </tbody>
          ))}
        </table>
      </div>
    </section>
  );
}
