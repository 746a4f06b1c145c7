import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEST_NAMES } from '../../analysis/comparison';
import { chanceSentence, describeTwins, pairedTokenCaveats } from '../../analysis/format';
import type { Report } from '../../analysis/metrics';
import { comparisonWarnings, isAgainstPlacebo } from '../../analysis/rerun-words';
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
import { PlaceboOffer } from '../launch/placebo-offer';
import { useQueryParams } from '../navigation/hash-router';
import { setParams } from '../navigation/navigate';
import { isNamed } from '../shared/run-facts';
import { RunSelect } from '../shared/run-select';
import { IconButton } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { Empty, Pending, Warnings } from '../ui/notices';
import { Flipped } from './flipped';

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
      {overall.twins && <p className="muted">{describeTwins(overall.twins)}</p>}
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
  const { pairs, flipped, paired, difference, differenceInterval, pValue, unpaired, differences } =
    comparison;
  if (pairs === 0)
    return (
      <Empty title="No task in common">
        Two runs are compared on the tasks with the same content that both have a score for.
      </Empty>
    );
  const hasRepeats = [paired.a, paired.b].some(({ overall }) => overall.episodes > overall.tasks);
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
          <h2>Candidate minus baseline</h2>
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
        {comparison.bias ?? chanceSentence(comparison)}{' '}
        {hasRepeats && 'Repeats are averaged within a task, and count as one pair. '}
        {[leftOut(baseline, unpaired.b), leftOut(candidate, unpaired.a)].filter(Boolean).join(' ')}
      </p>
      <Warnings
        texts={[
          ...pairedTokenCaveats(comparison),
          ...comparisonWarnings(baseline.run, candidate.run),
        ]}
      />
      {!isAgainstPlacebo(baseline.run, candidate.run) &&
        [baseline, candidate].map(({ run }) => <PlaceboOffer key={run.id} run={run} />)}
      {/* Among a run's failures nothing can break, and "none" would reassure falsely. */}
      {(!candidate.run.rerun || flipped.onlyB.length > 0) && (
        <Flipped
          title="Newly broken"
          note="that the baseline solves more often"
          flips={flipped.onlyB}
        />
      )}
      <Flipped title="Fixed" note="that the candidate solves more often" flips={flipped.onlyA} />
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
  const baseline = series.find(({ run }) => isNamed(run, params.baseline)) ?? series[0];
  const others = series.filter((each) => each !== baseline);
  const candidate = others.find(({ run }) => isNamed(run, params.candidate)) ?? others[0];
  return baseline && candidate ? (
    <Pair series={series} baseline={baseline} candidate={candidate} />
  ) : (
    <Empty title="It takes two">Tick a second run on the left.</Empty>
  );
}
