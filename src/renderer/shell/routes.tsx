import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import type { RunView } from '../../service/runs/views';
import { HandScreen } from '../hand/hand-screen';
import { PairScreen } from '../pair/pair-screen';
import { PromptsScreen } from '../prompts/prompts-screen';
import { ReplayScreen } from '../replay/replay-screen';
import { ReviewScreen } from '../review/review-screen';
import { RunsScreen } from '../runs/runs-screen';
import { DeadLink } from '../shared/dead-link';
import { TasksScreen } from '../tasks/tasks-screen';
import { NoRuns } from './no-runs';
import { RunsRoute, WithRun, type RunsProps } from './run-routes';
import { StartScreen } from './start-screen';

/** Loaded on demand, so that start-up does not wait for the charting library. */
const CompareScreen = lazy(async () => ({
  default: (await import('../compare/compare-screen')).CompareScreen,
}));

/** The screens that show runs. */
function RunRoutes({ runs, lastRun }: RunsProps): ReactNode {
  const withRun = (screen: (run: RunView) => ReactNode): ReactNode => (
    <WithRun runs={runs} lastRun={lastRun}>
      {screen}
    </WithRun>
  );
  return (
    <Switch>
      <Route path="/">
        <StartScreen>
          <RunsScreen runs={runs} run={lastRun} />
        </StartScreen>
      </Route>
      <Route path="/runs/:run?">
        <RunsRoute runs={runs} lastRun={lastRun} />
      </Route>
      <Route path="/replay/:run?/:episode?">
        {withRun((run) => (
          <ReplayScreen runs={runs} run={run} />
        ))}
      </Route>
      <Route path="/prompts/:run?/:episode?">
        {withRun((run) => (
          <PromptsScreen runs={runs} run={run} />
        ))}
      </Route>
      <Route path="/play/:run?/:episode?">
        {withRun((run) => (
          <HandScreen run={run} />
        ))}
      </Route>
      <Route path="/review/:review?/:phase?/:episode?">
        <ReviewScreen runs={runs} />
      </Route>
      <Route path="/compare">
        <CompareScreen runs={runs} lastRun={lastRun} />
      </Route>
      <Route path="/pair/:a?/:b?">
        <PairScreen runs={runs} />
      </Route>
      <Route>
        <DeadLink>It names no screen of the workbench.</DeadLink>
      </Route>
    </Switch>
  );
}

/** The screen for the current link. `navigation/paths.ts` builds the links that these patterns match. */
export function Routes({
  runs,
  lastRun,
}: Pick<RunsProps, 'runs'> & { readonly lastRun: RunView | undefined }): ReactNode {
  return (
    <Switch>
      <Route path="/tasks/:tab?/:id?">
        <TasksScreen />
      </Route>
      <Route>{lastRun ? <RunRoutes runs={runs} lastRun={lastRun} /> : <NoRuns />}</Route>
    </Switch>
  );
}
