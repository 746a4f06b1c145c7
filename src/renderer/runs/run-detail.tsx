import type { ReactNode } from 'react';
import { FAILURE_MODE_GUIDE, FAILURE_MODES } from '../../analysis/failure-modes';
import { caveats, formatNumber, plural } from '../../analysis/format';
import type { RunView } from '../../service/views';
import { TierCharts } from '../charts/tier-charts';
import { TierTable } from '../charts/tier-table';
import { modeColour } from '../parts/colours';
import { Dot, RunBadges } from '../parts/marks';
import { Problem } from '../parts/notices';
import { EpisodeGrid } from './episode-grid';
import { RunActions } from './run-actions';

export function RunDetail({
  run,
  colour,
}: {
  readonly run: RunView;
  readonly colour: string;
}): ReactNode {
  const series = [{ name: run.name, colour, report: run.report }];
  const began = new Date(run.createdAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <div className="page">
      <header className="page-header">
        <div className="grow">
          <div className="line">
            <h1 className="clipped">{run.name}</h1>
            <RunBadges run={run} />
          </div>
          <p className="muted">
            {run.model ?? run.agent} · {plural(run.total, 'episode')} · {plural(run.steps, 'step')}{' '}
            · {began}
          </p>
        </div>
        <RunActions run={run} />
      </header>
      <Problem error={run.lastError} />

      <section className="card" aria-label="Episodes">
        <h3>
          Episodes{' '}
          <small>
            {formatNumber(run.ended)} of {formatNumber(run.total)} ended. Choose one to replay it.
          </small>
        </h3>
        {run.status === 'running' && <progress value={run.progress} aria-label="Progress" />}
        <EpisodeGrid run={run} />
      </section>

      <TierCharts series={series} />

      <div className="columns">
        <section className="card">
          <TierTable series={series} />
          {caveats(run.report.overall).map((caveat) => (
            <p key={caveat} className="caveat">
              {caveat}
            </p>
          ))}
        </section>
        <section className="card" aria-label="Labels">
          <h3>
            Labels <small>episodes tagged in the replay</small>
          </h3>
          {FAILURE_MODES.map((mode) => (
            <p key={mode} className="line tally" title={FAILURE_MODE_GUIDE[mode].definition}>
              <Dot colour={modeColour(mode)} />
              <span className="grow">{FAILURE_MODE_GUIDE[mode].name}</span>
              <strong>{formatNumber(run.labelled[mode])}</strong>
            </p>
          ))}
        </section>
      </div>

      <section className="card">
        <h3>
          Settings <small>as the run froze them</small>
        </h3>
        <dl className="manifest">
          {Object.entries(run.manifest).map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd className="clipped" title={String(value ?? '')}>
                {String(value ?? '–')}
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
