/** Finds the run that a link names, for the screens that show one. */
import { useState, type ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { usePathParams } from '../navigation/hash-router';
import { hrefOf } from '../navigation/href';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { RunsScreen } from '../runs/runs-screen';
import { DeadLink } from '../shared/dead-link';

export interface RunsProps {
  readonly runs: readonly RunView[];
  /** Shown by a screen whose link names no run. */
  readonly lastRun: RunView;
}

const NO_SUCH_RUN = (
  <DeadLink onward={[hrefOf(['runs']), 'See the runs']}>
    Its run is not in this database. It may have been removed, or be in another.
  </DeadLink>
);

/** By its id or its name. */
function useLinkedRun({ runs, lastRun }: RunsProps): RunView | undefined {
  const { run: named } = usePathParams();
  if (!named) return lastRun;
  return runs.find(({ id }) => id === named) ?? runs.find(({ name }) => name === named);
}

export function WithRun({
  children,
  ...props
}: RunsProps & { readonly children: (run: RunView) => ReactNode }): ReactNode {
  const run = useLinkedRun(props);
  return run ? children(run) : NO_SUCH_RUN;
}

/** A run that is removed while it is on screen gives way to another. */
export function RunsRoute(props: RunsProps): ReactNode {
  const { run: named } = usePathParams();
  const [shownId, setShownId] = useState<string>();
  const linked = useLinkedRun(props);
  if (linked && linked.id === named && named !== shownId) setShownId(named);
  const run = linked ?? (named === shownId ? props.lastRun : undefined);
  useRedirect(run && run.id !== named && paths.run(run.id));
  return run ? <RunsScreen runs={props.runs} run={run} /> : NO_SUCH_RUN;
}
