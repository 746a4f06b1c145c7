import { useQuery } from '@tanstack/react-query';
import { Columns2, FlaskConical, Play, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link, useLocation } from 'wouter';
import icon from '../../build/icon.svg';
import type { RunView } from '../service/views';
import { isDesktop, queries } from './api/client';
import { useLiveData } from './api/use-live-data';
import { CompareScreen } from './compare/compare-screen';
import { Boundary } from './parts/boundary';
import { Empty, Problem } from './parts/notices';
import { ThemeSwitch } from './parts/theme-switch';
import { paths } from './paths';
import { ReplayScreen } from './replay/replay-screen';
import { NewRunDialog } from './runs/new-run-dialog';
import { RunsScreen } from './runs/runs-screen';

const SCREENS = [
  { name: 'runs', title: 'Runs', Icon: FlaskConical, path: paths.run },
  { name: 'replay', title: 'Replay', Icon: Play, path: paths.replay },
  { name: 'compare', title: 'Compare', Icon: Columns2, path: paths.compare },
] as const;

interface ScreenProps {
  readonly name: string;
  readonly runs: readonly RunView[];
  readonly run: RunView;
  /** The episode, or the run to compare with. */
  readonly detail: string | undefined;
}

function Screen({ name, runs, run, detail }: ScreenProps): ReactNode {
  if (name === 'replay') return <ReplayScreen runs={runs} run={run} episodeId={detail} />;
  if (name === 'compare') return <CompareScreen runs={runs} a={run} otherId={detail} />;
  return <RunsScreen runs={runs} run={run} />;
}

export function App(): ReactNode {
  const outOfReach = useLiveData();
  const { data: runs, error } = useQuery(queries.runs.list.queryOptions());
  const [location, navigate] = useLocation();
  const [isStarting, setStarting] = useState(false);
  // Every address is /screen/run/detail, so the chosen run goes along from screen to screen.
  const [screen = 'runs', runId, detail] = location.split('/').filter(Boolean);
  const run = runs?.find(({ id }) => id === runId) ?? runs?.[0];

  useHotkeys('n', () => setStarting(true), { preventDefault: true });
  useHotkeys('alt+1, alt+2, alt+3', (_, { keys }) => {
    const target = SCREENS[Number(keys?.[0]) - 1];
    if (run && target) navigate(target.path(run.id));
  });

  const newRun = (
    <button
      type="button"
      className="button primary"
      title="New run (N)"
      onClick={() => setStarting(true)}
    >
      <Plus /> New run
    </button>
  );
  return (
    <div className="app">
      <header className="top-bar">
        <span className="brand">
          <img src={icon} alt="" /> PRISM Workbench
        </span>
        <nav aria-label="Screens">
          {SCREENS.map(({ name, title, Icon, path }, index) => (
            <Link
              key={name}
              href={path(run?.id ?? '')}
              aria-current={name === screen ? 'page' : undefined}
              title={`${title} (Alt+${index + 1})`}
            >
              <Icon /> {title}
            </Link>
          ))}
        </nav>
        <ThemeSwitch />
        {newRun}
      </header>
      {outOfReach && !isDesktop ? (
        <Problem error="The workbench's server is out of reach. Open the address that “prism serve” printed, with its token." />
      ) : (
        <Problem error={outOfReach ?? error} />
      )}
      <main>
        <Boundary key={screen}>
          {!runs && !error && <p className="waiting">Opening the database…</p>}
          {runs && run && <Screen name={screen} runs={runs} run={run} detail={detail} />}
          {runs && !run && (
            <Empty title="No runs yet" action={newRun}>
              A run plays one agent through a set of tasks, and logs every step for replay.
            </Empty>
          )}
        </Boundary>
      </main>
      {isStarting && <NewRunDialog runs={runs ?? []} onClose={() => setStarting(false)} />}
    </div>
  );
}
