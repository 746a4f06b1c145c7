import type { ReactNode } from 'react';
import type { ClauseOutline } from '../../sim/goal/outline';
import { describeState } from '../../sim/world/state-words';
import { Dot } from '../ui/dot';
import { wantedObjects, type Frame } from './frames';

interface Props {
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  readonly goal: readonly ClauseOutline[];
  readonly onPick: (id: string) => void;
}

/** What was in view after this step, and so what the next one was chosen on. */
export function InView({
  frames,
  frame: { index, visible, near, state, met },
  goal,
  onPick,
}: Props): ReactNode {
  const wanted = wantedObjects(goal, met);
  const [before, missed] = [frames[index - 1], frames[index + 1]?.step?.missed];
  const group = (title: string, ids: readonly string[]): ReactNode =>
    ids.length > 0 && (
      <>
        <h2>
          {title} <small>{ids.length}</small>
        </h2>
        {ids.map((id) => (
          <button key={id} type="button" className="list-item" onClick={() => onPick(id)}>
            <span className="line">
              <code>{id}</code>
              {wanted.includes(id) && <Dot colour="var(--goal)" title="The goal needs it" />}
              {missed?.includes(id) && <span className="badge bad">missed</span>}
              {before && visible.includes(id) && !before.visible.includes(id) && (
                <span className="badge neutral">new</span>
              )}
              <small className="clipped grow muted">
                {state.holding === id ? 'held' : describeState(state.objects[id] ?? {})}
              </small>
            </span>
          </button>
        ))}
      </>
    );
  return (
    <div className="in-view">
      {visible.length === 0 && <p className="aside">Nothing is in view.</p>}
      {group('Near', near)}
      {group(
        'Far',
        visible.filter((id) => !near.includes(id)),
      )}
      {group(
        'Needed, but out of sight',
        wanted.filter((id) => !visible.includes(id)),
      )}
    </div>
  );
}
