import { useQuery } from '@tanstack/react-query';
import { Suspense, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import { isDesktop, queries } from './api/client';
import { IsOutOfReach, useLiveData } from './api/use-live-data';
import { UnsavedTags } from './labelling/unsaved-tags';
import { RequestWaits } from './shared/waiting-notice';
import { useCommands } from './shell/commands';
import { NoticeBar } from './shell/notice-bar';
import { Routes } from './shell/routes';
import { TopBar } from './shell/top-bar';
import { Unreadable } from './shell/unreadable';
import { useLastRun } from './shell/use-last-run';
import { Boundary } from './ui/boundary';
import { DialogHost } from './ui/dialog-host';
import { Pending, Problem } from './ui/notices';
import { Toast } from './ui/toast';
import { useWarmViewport } from './viewport/use-viewport';

/** For a screen that has no tab, the tab to highlight. */
const REACHED_FROM: Readonly<Record<string, string>> = { pair: 'compare', play: 'runs' };

export function App(): ReactNode {
  const outOfReach = useLiveData();
  const { data: runs, error } = useQuery(queries.runs.list.queryOptions());
  const designs = useQuery(queries.designs.list.queryOptions());
  const screen = useRoute('/:screen/*?')[1]?.screen ?? 'runs';
  const lastRun = useLastRun(runs ?? []);
  // In a browser, a failed request more likely means that the server is unreachable.
  const isUnreadable = isDesktop && !runs && error !== null;
  useCommands();
  useWarmViewport(!!runs && screen === 'runs');

  return (
    <div className="app">
      <TopBar screen={REACHED_FROM[screen] ?? screen} />
      {runs && <NoticeBar />}
      <Problem
        error={
          outOfReach && !isDesktop
            ? "The workbench's server is out of reach. If “prism serve” was started again, open the new address that it printed."
            : runs && outOfReach
        }
      />
      {runs && <UnsavedTags />}
      <main>
        <Boundary key={screen}>
          {runs && designs.data ? (
            <Suspense>
              <IsOutOfReach value={outOfReach !== null}>
                <Routes runs={runs} lastRun={lastRun} />
              </IsOutOfReach>
            </Suspense>
          ) : isUnreadable ? (
            <Unreadable error={error} />
          ) : (
            <Pending error={error ?? designs.error}>Opening the database…</Pending>
          )}
        </Boundary>
      </main>
      <DialogHost />
      <RequestWaits />
      <Toast />
    </div>
  );
}
