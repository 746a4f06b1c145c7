import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { RunView } from '../service/runs/views';
import { isDesktop, queries } from './api/client';
import { useLiveData } from './api/use-live-data';
import { HandScreen } from './hand/hand-screen';
import { useAddress, type Address } from './navigation/address';
import { PairScreen } from './pair/pair-screen';
import { PromptsScreen } from './prompts/prompts-screen';
import { ReplayScreen } from './replay/replay-screen';
import { ReviewScreen } from './review/review-screen';
import { RunsScreen } from './runs/runs-screen';
import { obey, useCommands } from './shell/commands';
import { NoticeBar } from './shell/notice-bar';
import { TopBar } from './shell/top-bar';
import { Unreadable } from './shell/unreadable';
import { TasksScreen } from './tasks/tasks-screen';
import { ImportDialog } from './transfer/import-dialog';
import { Boundary } from './ui/boundary';
import { Button } from './ui/buttons';
import { DialogHost, openDialog } from './ui/dialog-host';
import { Empty, Pending, Problem } from './ui/notices';
import { Toast } from './ui/toast';

/** The charting library is loaded apart, so that a launch need not wait for it. */
const CompareScreen = lazy(async () => ({
  default: (await import('./compare/compare-screen')).CompareScreen,
}));

/** The screens that are reached from another, and light that one's tab. */
const REACHED_FROM: Readonly<Record<string, string>> = { pair: 'compare', play: 'runs' };

interface ScreenProps extends Address {
  readonly runs: readonly RunView[];
  /** The run that the last screen showed, which goes along to one that names none. */
  readonly lastRun: RunView | undefined;
}

function Screen({
  parts: [screen, first, second, third],
  params,
  runs,
  lastRun,
}: ScreenProps): ReactNode {
  if (screen === 'tasks') return <TasksScreen shelf={first} id={second} params={params} />;
  if (!lastRun) {
    return (
      <Empty
        title="No runs yet"
        action={
          <Button Icon={Plus} look="primary" onClick={() => obey({ name: 'new-run' })}>
            New run
          </Button>
        }
      >
        A run plays one agent through a set of tasks, and logs every step for replay. You can also{' '}
        <button type="button" className="link" onClick={() => openDialog(<ImportDialog />)}>
          import a bundle
        </button>
        .
      </Empty>
    );
  }
  if (screen === 'review')
    return <ReviewScreen runs={runs} reviewId={first} task={second} episodeId={third} />;
  if (screen === 'compare') return <CompareScreen runs={runs} lastRun={lastRun} params={params} />;
  if (screen === 'pair') return <PairScreen runs={runs} ids={[first ?? '', second ?? '']} />;

  const run = first ? runs.find(({ id }) => id === first) : lastRun;
  if (screen === 'runs' || screen === undefined)
    return <RunsScreen runs={runs} run={run ?? lastRun} />;
  if (!run)
    return (
      <Empty title="This link leads nowhere">
        Its run is not in this database. It may have been removed, or be in another.
      </Empty>
    );
  if (screen === 'prompts')
    return <PromptsScreen runs={runs} run={run} episodeId={second} params={params} />;
  if (screen === 'play') return <HandScreen run={run} episodeId={second} />;
  return <ReplayScreen runs={runs} run={run} episodeId={second} params={params} />;
}

export function App(): ReactNode {
  const outOfReach = useLiveData();
  const { data: runs, error } = useQuery(queries.runs.list.queryOptions());
  const address = useAddress();
  const [screen = 'runs', named] = address.parts;
  const [lastId, setLastId] = useState<string>();
  if (named !== lastId && runs?.some(({ id }) => id === named)) setLastId(named);
  const lastRun =
    runs?.find(({ id }) => id === lastId) ??
    runs?.find(({ sample }) => !sample) ??
    runs?.find(({ preset }) => preset === 'full') ??
    runs?.[0];
  // In a browser, the server's being out of reach is the likelier cause.
  const isUnreadable = isDesktop && !runs && error !== null;
  useCommands();

  return (
    <div className="app">
      <TopBar screen={REACHED_FROM[screen] ?? screen} />
      {runs && <NoticeBar />}
      <Problem
        error={
          outOfReach && !isDesktop
            ? "The workbench's server is out of reach. Open the address that “prism serve” printed, with its token."
            : runs && outOfReach
        }
      />
      <main>
        <Boundary key={screen}>
          {runs ? (
            <Suspense>
              <Screen {...address} runs={runs} lastRun={lastRun} />
            </Suspense>
          ) : isUnreadable ? (
            <Unreadable error={error} />
          ) : (
            <Pending error={error}>Opening the database…</Pending>
          )}
        </Boundary>
      </main>
      <DialogHost />
      <Toast />
    </div>
  );
}
