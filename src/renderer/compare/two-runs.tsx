import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEST_NAMES, type TaskPair } from '../../analysis/comparison';
import { chanceSentence } from '../../analysis/format';
import type { Report } from '../../analysis/metrics';
import {
  capitalised,
  formatInterval,
  formatNumber,
  formatPoints,
  formatPValue,
  formatRate,
  plural,
} from '../../base/format';
import type { ComparisonView } from '../../service/runs/views';
import { queries } from '../api/client';
import type { Series } from '../charts/series';
import { FindingChanges } from '../findings/finding-changes';
import { useQueryParams } from '../navigation/hash-router';
import { setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { RunSelect } from '../shared/run-select';
import { IconButton } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { Empty, Pending, Warnings } from '../ui/notices';

function Headline({
  title,
  series: { colour, name },
  report: { overall },
}: {
  readonly title: string;
  readonly series: Series;
  readonly report: Report;
}): ReactNode {
  return (
    <section className="card headline" aria-label={`${title}: figures`}>
      <h2 className="line">
        <Dot colour={colour} />
        <span className="clipped">{name}</span>
      </h2>
      <p>
        <b>{formatRate(overall.sr)}</b> SR ({formatInterval(overall.srInterval)})
      </p>
      <p className="muted">
        {formatNumber(overall.stepsAll, 1)} steps
        {!!overall.tc && ` and ${formatNumber(overall.tc)} tokens`} an episode.
      </p>
    </section>
  );
}

/** Tasks whose outcome changed. Each links to a success of the better run beside a failure of the worse. */
function Changed({
  title,
  note,
  pairs,
}: {
  readonly title: string;
  readonly note: string;
  readonly pairs: readonly TaskPair[];
}): ReactNode {
  const hrefOf = ({ a, b }: TaskPair): string => {
    const pick = (side: TaskPair['a'], solved: boolean): string =>
      side.episodes.find(({ outcome }) => (outcome === 'success') === solved)?.id ?? '';
    return paths.pair(pick(b, b.rate > a.rate), pick(a, a.rate > b.rate));
  };
  return (
    <section className="card changed" aria-label={title}>
      <h2>
        {title}{' '}
        <small>
          {formatNumber(pairs.length)} {note}
        </small>
      </h2>
      {pairs.length === 0 && <p className="muted">None.</p>}
      <div className="scroller">
        {pairs.map((pair) => (
          <a
            key={pair.a.episodes[0]?.id}
            className="list-item"
            href={hrefOf(pair)}
            title={pair.instruction}
          >
            <span className="line">
              <strong>{pair.task}</strong>
              <span className="clipped grow muted">{pair.instruction}</span>
              <Columns2 />
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

/** In the comparison, `a` is the candidate and `b` the baseline. */
function Results({
  comparison,
  baseline,
  candidate,
}: {
  readonly comparison: ComparisonView;
  readonly baseline: Series;
  readonly candidate: Series;
}): ReactNode {
  const { pairs, tasks, paired, difference, differenceInterval, pValue, unpaired, differences } =
    comparison;
  if (pairs === 0)
    return (
      <Empty title="No task in common">
        Two runs are compared on the tasks with the same content that both have a score for.
      </Empty>
    );
  const leftOut = ({ name, run }: Series, count: number): string | false => {
    const { errors, unfinished } = run.report.overall;
    const parts = [
      count > 0 && `${plural(count, 'task')} with no scored partner`,
      errors > 0 && `${plural(errors, 'episode')} in error`,
      unfinished > 0 && `${formatNumber(unfinished)} unfinished`,
    ].filter(Boolean);
    return parts.length > 0 && `Left out of ${name}: ${parts.join('; ')}.`;
  };
  return (
    <>
      <div className="charts">
        <Headline title="Baseline" series={baseline} report={paired.b} />
        <Headline title="Candidate" series={candidate} report={paired.a} />
        <section className="card headline" aria-label="Difference">
          <h2>Candidate less baseline</h2>
          <p>
            <b>{formatPoints(difference)}</b> points (
            {differenceInterval?.map(formatPoints).join(' to ')})
          </p>
          <p className="muted">
            {plural(pairs, 'paired task')}. {capitalised(TEST_NAMES[comparison.test])}:{' '}
            <span className="unbroken">{formatPValue(pValue)}.</span>
          </p>
        </section>
      </div>
      <p className="card verdict">
        {chanceSentence(comparison)}{' '}
        {comparison.test === 't' && 'Repeats are averaged within a task, and count as one pair. '}
        {[leftOut(baseline, unpaired.b), leftOut(candidate, unpaired.a)].filter(Boolean).join(' ')}
      </p>
      <Warnings
        texts={[baseline, candidate].flatMap(({ name, run }) =>
          run.warnings.map((text) => `${name}: ${text}`),
        )}
      />
      <div className="charts two">
        <Changed
          title="Fixed"
          note="that the candidate solves more often"
          pairs={tasks.filter(({ a, b }) => a.rate > b.rate)}
        />
        <Changed
          title="Newly broken"
          note="that the baseline solves more often"
          pairs={tasks.filter(({ a, b }) => a.rate < b.rate)}
        />
      </div>
      <FindingChanges run={candidate.run.id} against={baseline.run.id} />
      <section className="card" aria-label="Settings that differ">
        <h2>Settings that differ</h2>
        {differences.length === 0 ? (
          <p className="muted">None.</p>
        ) : (
          <table className="figures fixed">
            <thead>
              <tr>
                <th>Setting</th>
                <th>Baseline</th>
                <th>Candidate</th>
              </tr>
            </thead>
            <tbody>
              {differences.map(({ key, a, b }) => (
                <tr key={key} className="ruled">
                  <th scope="row">{key}</th>
                  <td className="clipped" title={b}>
                    {b}
                  </td>
                  <td className="clipped" title={a}>
                    {a}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    </>
  );
}

function Pair({
  series,
  baseline,
  candidate,
}: {
  readonly series: readonly Series[];
  readonly baseline: Series;
  readonly candidate: Series;
}): ReactNode {
  const { data, error } = useQuery(
    queries.runs.compare.queryOptions({ input: { a: candidate.run.id, b: baseline.run.id } }),
  );
  const runs = series.map(({ run }) => run);
  return (
    <>
      <div className="line pickers">
        <span className="muted">Baseline</span>
        <RunSelect
          label="Baseline"
          runs={runs}
          value={baseline.run}
          onChange={(id) => setParams({ baseline: id })}
        />
        <IconButton
          Icon={ArrowLeftRight}
          label="Swap"
          onClick={() => setParams({ baseline: candidate.run.id, candidate: baseline.run.id })}
        />
        <span className="muted">Candidate</span>
        <RunSelect
          label="Candidate"
          runs={runs.filter((run) => run !== baseline.run)}
          value={candidate.run}
          onChange={(id) => setParams({ candidate: id })}
        />
      </div>
      {data ? (
        <Results comparison={data} baseline={baseline} candidate={candidate} />
      ) : (
        <Pending error={error}>Pairing the tasks…</Pending>
      )}
    </>
  );
}

export function TwoRuns({ series }: { readonly series: readonly Series[] }): ReactNode {
  const params = useQueryParams();
  const baseline = series.find(({ run }) => run.id === params.baseline) ?? series[0];
  const others = series.filter((each) => each !== baseline);
  const candidate = others.find(({ run }) => run.id === params.candidate) ?? others[0];
  return baseline && candidate ? (
    <Pair series={series} baseline={baseline} candidate={candidate} />
  ) : (
    <Empty title="It takes two">Tick a second run on the left.</Empty>
  );
}
