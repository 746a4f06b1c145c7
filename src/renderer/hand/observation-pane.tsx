import { useEffect, useRef, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { HandTurn } from '../../service/hand/views';
import { formatCommand } from '../../sim/actions/command';
import { isChallenge } from '../../sim/world/observation';
import { describeState } from '../../sim/world/state-words';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { Messages } from './messages';

interface Props {
  readonly turn: HandTurn;
  readonly picked: string | null;
  readonly onPick: (id: string) => void;
}

/** All that an agent would be told, and the player's own past actions. */
export function ObservationPane({
  turn: { observation, history },
  picked,
  onPick,
}: Props): ReactNode {
  const { room, adjacentRooms, holding, inventory } = observation;
  const [pane, setPane] = usePreference('senses', ['view', 'rooms', 'history'], 'view');
  const visible = observation.visible.toSorted((a, b) => Number(b.near) - Number(a.near));
  const list = useRef<HTMLDivElement>(null);
  useHotkeys('j, k', (_, { keys }) => {
    const at = visible.findIndex(({ id }) => id === picked);
    const next = visible.at((keys?.[0] === 'j' ? at + 1 : Math.max(0, at) - 1) % visible.length);
    if (next) onPick(next.id);
  });
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [picked]);
  const last = history.at(-1);

  return (
    <div className="inspector">
      <section className="step-result" aria-label="Your last action" aria-live="polite">
        <h2 className="line">
          In the {room} <small className="clipped last">holding {holding ?? 'nothing'}</small>
        </h2>
        {last && <code className="clipped">{formatCommand(last)}</code>}
        <p className={last?.ok === false ? 'toned bad' : 'muted'}>
          {last?.message ??
            'Choose an object in the view, in this list or with J and K, and then an action.'}
        </p>
      </section>
      {isChallenge(observation) && <Messages history={history} />}
      <Segmented
        label="Pane"
        options={[
          ['view', `In view ${visible.length}`],
          ['rooms', 'Rooms'],
          ['history', 'Your actions'],
        ]}
        value={pane}
        onChange={setPane}
      />
      <div ref={list} className="pane in-view" tabIndex={0}>
        {pane === 'view' &&
          visible.map(({ id, near, state }) => (
            <button
              key={id}
              type="button"
              className="list-item"
              aria-current={id === picked}
              onClick={() => onPick(id)}
            >
              <span className="line">
                <code>{id}</code>
                {near && <span className="badge good">near</span>}
                <small className="clipped grow muted">{describeState(state)}</small>
              </span>
            </button>
          ))}
        {pane === 'rooms' &&
          Object.entries(inventory).map(([name, classes]) => (
            <p key={name} className="aside">
              <strong>{name}</strong>
              {adjacentRooms.includes(name) && ' (next door)'}: {classes.join(', ')}
            </p>
          ))}
        {pane === 'history' &&
          history.toReversed().map((step) => (
            <p key={step.index} className="aside">
              {step.index}. <code>{formatCommand(step)}</code> {step.message}
            </p>
          ))}
      </div>
    </div>
  );
}
