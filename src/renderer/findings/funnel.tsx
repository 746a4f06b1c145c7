import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { FunnelBar } from '../../analysis/findings/funnel';
import { LEVEL_GUIDE } from '../../analysis/stages/words';
import { capitalised, formatNumber, plural } from '../../base/format';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { Problem } from '../ui/notices';

function Bar({
  run,
  bar,
  total,
}: {
  readonly run: string;
  readonly bar: FunnelBar;
  readonly total: number;
}): ReactNode {
  const { level, passed, lost } = bar;
  const widthOf = (count: number): string => `${(100 * count) / total}%`;
  return (
    <a
      className={lost > 0 ? 'list-item' : undefined}
      href={lost > 0 ? paths.replay(run, undefined, { lost: level }) : undefined}
      title={`${LEVEL_GUIDE[level]}: ${formatNumber(passed)} of ${plural(total, 'clause')}`}
    >
      <span className="line">
        <span className="grow">{capitalised(level)}</span>
        {lost > 0 && <span className="number toned bad">{formatNumber(lost)} lost</span>}
        <strong className="number">{formatNumber(passed)}</strong>
      </span>
      <span className="funnel-bar" aria-hidden>
        <i style={{ width: widthOf(passed) }} />
        {lost > 0 && <i className="lost" style={{ width: widthOf(lost) }} />}
      </span>
    </a>
  );
}

/** Each bar opens the episodes that lost a clause there, at the step of the loss. */
export function Funnel({ run }: { readonly run: string }): ReactNode {
  const { data: bars = [], error } = useQuery(
    queries.findings.funnel.queryOptions({ input: { run } }),
  );
  const total = (bars[0]?.passed ?? 0) + (bars[0]?.lost ?? 0);
  return (
    <section className="card funnel" aria-label="Funnel">
      <h2>Where clauses are lost {total > 0 && <small>of {formatNumber(total)}</small>}</h2>
      <Problem error={error} />
      {total > 0 && bars.map((bar) => <Bar key={bar.level} run={run} bar={bar} total={total} />)}
    </section>
  );
}
