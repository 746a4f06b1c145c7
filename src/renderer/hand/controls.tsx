/** The actions as buttons and keys, laid out from their table. */
import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useHotkeys } from 'react-hotkeys-hook';
import { plural } from '../../base/format';
import type { Command } from '../../sim/actions/command';
import type { ActionOutline } from '../../sim/actions/outline';
import { isSpeechAction } from '../../sim/actions/speech-table';
import type { Observation } from '../../sim/world/observation';
import { leaveOnEnter } from '../ui/keys';

/** `move_to_room` has no key of its own: each room has a digit. Nor has what a slip of the finger could fail a task with. */
const KEYS: Readonly<Record<ActionOutline['name'], string | null>> = {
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
  done: null,
  cannot: null,
  ask: null,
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
  readonly observation: Observation;
  readonly object: string | null;
  readonly isOver: boolean;
  readonly onAct: (command: Command) => void;
}

export function Controls({ actions, observation, object, isOver, onAct }: Props): ReactNode {
  const { register, watch, resetField } = useForm({
    defaultValues: { metres: '', degrees: '', subject: '' },
  });
  const { inventory, questionsLeft } = observation;
  const rooms = Object.keys(inventory);
  const classes = useId();
  const { subject, ...amounts } = watch();
  const targets: Partial<Record<ActionOutline['target'], string | null>> = {
    metres: amounts.metres || null,
    degrees: amounts.degrees || null,
    object,
    'object or class': subject.trim() || object,
  };
  /** So that the keys act again, and the next question is about the chosen object. */
  function leaveSubject(): void {
    resetField('subject');
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }
  const keysFor = (group: ActionOutline['target'] | 'speech'): ReactNode =>
    actions
      .filter(({ name, target }) => group === (isSpeechAction(name) ? 'speech' : target))
      .map(({ name, target: kind, description }) => {
        const target = targets[kind] ?? null;
        const isUnready = name === 'ask' ? !target || !questionsLeft : kind === 'object' && !target;
        return (
          <Key
            key={name}
            hotkey={KEYS[name]}
            title={description}
            isDisabled={isOver || isUnready}
            onPress={() => {
              onAct({ action: name, target });
              if (name === 'ask') leaveSubject();
            }}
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
      {questionsLeft !== undefined && (
        <>
          <span>Say</span>
          <div className="speech">
            {keysFor('speech')}
            <input
              list={classes}
              maxLength={200}
              aria-label="What to ask about"
              placeholder={object ?? 'an object or a class'}
              disabled={isOver || questionsLeft === 0}
              {...register('subject')}
              onKeyDown={leaveOnEnter}
            />
            <datalist id={classes}>
              {[...new Set(Object.values(inventory).flat())].sort().map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
            <output className="muted">{plural(questionsLeft, 'question')} left</output>
          </div>
        </>
      )}
    </section>
  );
}
