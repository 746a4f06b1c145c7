import { lazy, Suspense, useDeferredValue, type ReactNode } from 'react';
import { describePromptCache, formatSpentCost } from '../../analysis/format';
import { describePause } from '../../analysis/waiting-words';
import { formatCost, formatNumber, plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import { useSeries } from '../charts/series';
import { StoppedReruns } from '../diagnosis/stopped-reruns';
import { FindingsCard } from '../findings/findings-card';
import { PlaceboOffer } from '../launch/placebo-offer';
import { isByHand } from '../shared/design-facts';
import { RunBadges } from '../shared/marks';
import { describeErrors, describePlayer, failureCount } from '../shared/run-facts';
import { useDesign } from '../shared/use-designs';
import { WaitingNotice } from '../shared/waiting-notice';
import { TrustNotice } from '../transfer/trust-notice';
import { Problem, Warnings } from '../ui/notices';
import { EpisodeGrid } from './episode-grid';
import { RunActions } from './run-actions';

/** Loaded on demand, so that start-up does not wait for the charting library. */
const RunCharts = lazy(async () => ({ default: (await import('./run-charts')).RunCharts }));

export function RunDetail({
  runs,
  run,
}: {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}): ReactNode {
  const { series, error } = useSeries(runs, [run]);
  // Charts are slow to draw, so they are deferred, and J or K can move to another run before they render.
  const hasCharts = useDeferredValue(true, false);
  const { tokens, tokenCap, costCap } = run.spent;
  const { successes, episodes: scored } = run.report.overall;
  const design = useDesign(run.agent);
  const isLeftByItsAgent = run.status === 'unfinished' && !!design?.outside && !isByHand(design);
  const isStudyPlaying = runs.some(
    ({ study, status }) => study && study === run.study && status === 'running',
  );
  // While a run goes on, its progress comes first, and must not move as findings arrive.
  const findings = failureCount(run) > 0 && <FindingsCard run={run} />;
  const facts = [
    describePlayer(run),
    run.preset,
    scored < run.total && plural(run.total, 'episode'),
    plural(run.steps, 'step'),
    tokens > 0 && plural(tokens, 'token'),
    formatSpentCost([run]),
    costCap !== null && `cap ${formatCost(costCap)}`,
    tokenCap !== null && `cap ${plural(tokenCap, 'token')}`,
    new Date(run.createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return (
    <div className="page">
      <header className="page-header">
        <div className="grow title line">
          <h1 className="clipped" title={run.name}>
            {run.name}
          </h1>
          <RunBadges run={run} />
        </div>
        <RunActions runs={runs} run={run} />
        <p className="muted run-facts">
          {scored > 0 && (
            <>
              <strong>
                {formatNumber(successes)} of {formatNumber(scored)} solved
              </strong>
              {' · '}
            </>
          )}
          {facts.filter(Boolean).join(' · ')}
          {run.promptCache && <span className="block">{describePromptCache(run.promptCache)}</span>}
        </p>
      </header>
      {run.note && <p className="run-note">{run.note}</p>}
      <TrustNotice run={run} />
      <WaitingNotice run={run} />
      <Warnings
        texts={[
          describePause(run),
          isLeftByItsAgent &&
            'Start its agent again under the same run name, and it goes on from where it stopped.',
          ...run.warnings,
        ]}
      />
      <StoppedReruns run={run.id} />
      <PlaceboOffer run={run} />
      <Problem error={error ?? describeErrors(run, isStudyPlaying)} />

      {run.status !== 'running' && findings}
      <section className="card" aria-label="Episodes">
        <h2>
          Episodes{' '}
          <small>
            {formatNumber(run.ended)} of {formatNumber(run.total)} ended. Choose one to replay it.
          </small>
        </h2>
        {run.status === 'running' && <progress value={run.progress} aria-label="Progress" />}
        <EpisodeGrid run={run} episodes={series[0]?.episodes ?? []} />
      </section>
      {run.status === 'running' && findings}
      <Suspense fallback={<div className="charts-placeholder" />}>
        {hasCharts ? (
          <RunCharts run={run} series={series} />
        ) : (
          <div className="charts-placeholder" />
        )}
      </Suspense>
      <section className="card">
        <h2>
          Settings <small>as they were when the run began</small>
        </h2>
        <dl className="manifest">
          {Object.entries(run.manifest)
            .filter(([, value]) => value !== null)
            .map(([key, value]) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd className="clipped" title={String(value)}>
                  {String(value)}
                </dd>
              </div>
            ))}
        </dl>
      </section>
    </div>
  );
}
