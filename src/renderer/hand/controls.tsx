/** The 21 actions as buttons and keys, laid out from their table. */
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useHotkeys } from 'react-hotkeys-hook';
import type { ActionOutline } from '../../service/hand/views';
import type { Command } from '../../sim/actions/command';
import type { ActionName } from '../../sim/actions/table';
import { leaveOnEnter } from '../ui/keys';

/** `move_to_room` has no key of its own: each room has a digit. */
const KEYS: Readonly<Record<ActionName, string | null>> = {
  move_forward: 'w',
  move_backward: 's',
  move_left: 'a',
  move_right: 'd',
  turn_left: 'left',
  turn_right: 'right',
  look_up: 'up',
  look_down: 'down',
  move_to_room: null,
  move_forward_to_wall: 'q',
  move_to: 'g',
  highlight: 'h',
  open: 'o',
  close: 'c',
  turn_on: 't',
  turn_off: 'y',
  pick_up: 'p',
  drop_held: 'x',
  place_on: 'l',
  fill: 'f',
  pour: 'r',
};

const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

interface KeyProps {
  readonly hotkey: string | null;
  readonly title?: string;
  readonly isDisabled: boolean;
  readonly onPress: () => void;
  readonly children: string;
}

function Key({ hotkey, title, isDisabled, onPress, children }: KeyProps): ReactNode {
  // A held key must not spend the episode's steps.
  useHotkeys(hotkey ?? [], ({ repeat }) => !repeat && onPress(), {
    preventDefault: true,
    enabled: !isDisabled,
  });
  return (
    <button
      type="button"
      className="button small action"
      title={title}
      disabled={isDisabled}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {hotkey && <kbd>{ARROWS[hotkey] ?? hotkey.toUpperCase()}</kbd>} {children}
    </button>
  );
}

interface Props {
  readonly actions: readonly ActionOutline[];
  readonly rooms: readonly string[];
  readonly object: string | null;
  readonly isOver: boolean;
  readonly onAct: (command: Command) => void;
}

export function Controls({ actions, rooms, object, isOver, onAct }: Props): ReactNode {
  const { register, watch } = useForm({ defaultValues: { metres: '', degrees: '' } });
  const amounts = watch();
  const keysFor = (...kinds: ActionOutline['target'][]): ReactNode =>
    actions
      .filter(({ target }) => kinds.includes(target))
      .map(({ name, target: kind, description }) => {
        const target =
          kind === 'object'
            ? object
            : kind === 'metres' || kind === 'degrees'
              ? amounts[kind] || null
              : null;
        return (
          <Key
            key={name}
            hotkey={KEYS[name]}
            title={description}
            isDisabled={isOver || (kind === 'object' && !object)}
            onPress={() => onAct({ action: name, target })}
          >
            {name}
          </Key>
        );
      });
  const amount = (kind: keyof typeof amounts): ReactNode => (
    <input
      type="number"
      min={0}
      step="any"
      aria-label={kind}
      placeholder={kind}
      title="Empty is each action's usual amount"
      {...register(kind)}
      onKeyDown={leaveOnEnter}
    />
  );
  return (
    <section className="hand-controls" aria-label="Actions">
      <span>Rooms</span>
      <div>
        {rooms.map((room, index) => (
          <Key
            key={room}
            hotkey={index < 9 ? String(index + 1) : null}
            title="move_to_room"
            isDisabled={isOver}
            onPress={() => onAct({ action: 'move_to_room', target: room })}
          >
            {room}
          </Key>
        ))}
      </div>
      <span>Walk</span>
      <div>
        {keysFor('metres')}
        {amount('metres')}
      </div>
      <span>Look</span>
      <div>
        {keysFor('degrees')}
        {amount('degrees')}
      </div>
      <span>Object</span>
      <div>{keysFor('object')}</div>
      <span>Other</span>
      <div>{keysFor('none')}</div>
    </section>
  );
}
