import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link, useLocation } from 'wouter';
import { formatRate, formatScored } from '../../analysis/format';
import type { RunView } from '../../service/views';
import { runColour } from '../parts/colours';
import { Dot, RunBadges } from '../parts/marks';
import { paths } from '../paths';
import { RunDetail } from './run-detail';
import './runs.css';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}

export function RunsScreen({ runs, run }: Props): ReactNode {
  const [, navigate] = useLocation();
  useHotkeys('j, k', (_, { keys }) => {
    const next = runs[runs.indexOf(run) + (keys?.[0] === 'j' ? 1 : -1)];
    if (next) navigate(paths.run(next.id));
  });

  return (
    <div className="runs-screen">
      <nav className="run-list" aria-label="Runs">
        {runs.map((each) => (
          <Link
            key={each.id}
            href={paths.run(each.id)}
            className="list-item"
            aria-current={each === run}
          >
            <span className="line">
              <Dot colour={runColour(runs, each)} />
              <strong className="clipped grow">{each.name}</strong>
              <span>{formatRate(each.report.overall.sr)}</span>
            </span>
            <span className="line muted">
              <span className="clipped grow">
                {each.model ?? each.agent} · n = {formatScored(each.report.overall)}
              </span>
              {/* A sample's name says what it is, and the row has little room. */}
              <RunBadges run={{ ...each, sample: false }} />
            </span>
          </Link>
        ))}
      </nav>
      <RunDetail key={run.id} run={run} colour={runColour(runs, run)} />
    </div>
  );
}
