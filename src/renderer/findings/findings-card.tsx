import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { failureCount } from '../shared/run-facts';
import { Button } from '../ui/buttons';
import { Pending } from '../ui/notices';
import { AidProgress } from './aid-progress';
import { FindingRow } from './finding-row';
import { Funnel } from './funnel';
import './findings.css';

const FIRST = 6;

/** What a run's page opens with: the patterns in its failures, beside the funnel of its clauses. */
export function FindingsCard({ run }: { readonly run: RunView }): ReactNode {
  const input = { run: run.id };
  const { data: findings, error } = useQuery(queries.findings.list.queryOptions({ input }));
  const aided = useQuery(queries.aids.report.queryOptions({ input })).data;
  const [showsAll, setShowsAll] = useState(false);
  const rest = (findings?.length ?? 0) - FIRST;
  return (
    <div className="findings-layout">
      <section className="card findings" aria-label="Findings">
        <h2>
          Findings{' '}
          <small>
            in {plural(failureCount(run), 'failure')}, which may overlap. Choose one to see its
            step.
          </small>
        </h2>
        {aided?.reruns && <AidProgress reruns={aided.reruns} />}
        {!findings && <Pending error={error}>Reading the failures…</Pending>}
        <ol>
          {findings?.slice(0, showsAll ? undefined : FIRST).map((finding) => (
            <FindingRow
              key={finding.key}
              run={run}
              finding={finding}
              effects={aided?.findings.find(({ key }) => key === finding.key)?.aids ?? []}
            />
          ))}
        </ol>
        {rest > 0 && (
          <div>
            <Button look="small" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show ${plural(rest, 'smaller finding')}`}
            </Button>
          </div>
        )}
      </section>
      <Funnel run={run.id} />
    </div>
  );
}
