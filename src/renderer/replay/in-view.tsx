import type { ReactNode } from 'react';
import type { ClauseOutline } from '../../sim/goal/outline';
import { describeState } from '../../sim/world/state-words';
import { Dot } from '../parts/marks';
import { wantedObjects, type Frame } from './frames';

interface Props {
  readonly frame: Frame;
  readonly before: Frame | undefined;
  readonly goal: readonly ClauseOutline[];
}

/** What the agent was told after this step, and so what it chose the next one on. */
export function InView({ frame: { visible, near, state, met }, before, goal }: Props): ReactNode {
  const wanted = wantedObjects(goal, met);
  const group = (title: string, ids: readonly string[]): ReactNode => (
    <>
      <h3>
        {title} <small>{ids.length}</small>
      </h3>
      <ul>
        {ids.map((id) => (
          <li key={id} className="line">
            <code>{id}</code>
            {wanted.includes(id) && <Dot colour="var(--goal)" title="The goal needs it" />}
            {before && !before.visible.includes(id) && <span className="badge neutral">new</span>}
            <small className="clipped grow muted">
              {state.holding === id ? 'held' : describeState(state.objects[id] ?? {})}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
  return (
    <div className="in-view">
      {group('Near', near)}
      {group(
        'Far',
        visible.filter((id) => !near.includes(id)),
      )}
    </div>
  );
}
