import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { changedFindings } from '../../analysis/findings/changes';
import { capitalised, formatNumber } from '../../base/format';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { Pending } from '../ui/notices';

/** Which findings a change mended, and which it brought. A count opens its tasks in the run that failed them. */
export function FindingChanges({
  run,
  against,
}: {
  readonly run: string;
  readonly against: string;
}): ReactNode {
  const { data, error } = useQuery(
    queries.findings.compare.queryOptions({ input: { run, against } }),
  );
  const changed = changedFindings(data ?? []);
  const cell = (tasks: readonly string[], of: string, tone: string): ReactNode => (
    <td className="number">
      {tasks.length > 0 ? (
        <a
          className={`toned ${tone}`}
          href={paths.replay(of, undefined, { tasks: tasks.join(','), outcome: 'failed' })}
        >
          {formatNumber(tasks.length)}
        </a>
      ) : (
        <span className="muted">0</span>
      )}
    </td>
  );
  return (
    <section className="card" aria-label="Findings that changed">
      <h2>
        Findings that changed <small>in tasks, of those that both runs played</small>
      </h2>
      {!data && <Pending error={error}>Reading the failures…</Pending>}
      {data && changed.length === 0 && (
        <p className="muted">No task has gained or lost a finding.</p>
      )}
      {changed.length > 0 && (
        <table className="figures">
          <thead>
            <tr>
              <th>Finding</th>
              {['Baseline', 'Candidate', 'Mended', 'Now solved', 'Brought'].map((title) => (
                <th key={title} className="number">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {changed.map(({ number, title, against: change }) => (
              <tr key={number} className="ruled">
                <td>{capitalised(title)}</td>
                <td className="number">{formatNumber(change.before)}</td>
                <td className="number">{formatNumber(change.after)}</td>
                {cell(change.mended, against, 'good')}
                {cell(change.solved, against, 'good')}
                {cell(change.brought, run, 'bad')}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
