import { BookOpen, Brackets, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Label } from '../../records/tag';
import type { EpisodeView } from '../../service/episodes/views';
import { useModes } from '../shared/use-modes';
import { IconButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { Dot } from '../ui/dot';
import { Problem } from '../ui/notices';
import { ModesDialog } from './modes-dialog';
import { NoteField } from './note-field';
import type { Tagging } from './use-tagging';
import './labelling.css';

/** The steps that a tag would go on. Step 0 stands for the episode as a whole. */
export interface TagRange {
  readonly from: number;
  readonly to: number;
  /** Whether its beginning is pinned, so that it grows with the playhead. */
  readonly isOpen: boolean;
  readonly toggle: () => void;
  readonly seek: (step: number) => void;
}

const KEYS = { enableOnFormTags: ['slider'] } as const;
const DIGITS = '0123456789'.split('').flatMap((digit) => [digit, `shift+${digit}`]);

function placeOf({ step, endStep }: Pick<Label, 'step' | 'endStep'>): string {
  if (step === null) return 'overall';
  return endStep === null ? `at ${step}` : `${step}–${endStep}`;
}

function LabelRow({
  label,
  tagging,
  onSeek,
}: {
  readonly label: Label;
  readonly tagging: Tagging;
  readonly onSeek: TagRange['seek'];
}): ReactNode {
  const { nameOf, colourOf } = useModes();
  const { mode, step, note, author, kind } = label;
  const name = nameOf(mode);
  const isOwn = tagging.isOwn(label);
  return (
    <li className="line">
      <Dot colour={colourOf(mode)} />
      <button
        type="button"
        className="clipped"
        title={`${name}, by ${author}`}
        onClick={() => onSeek(step ?? 0)}
      >
        {!isOwn && <strong>{author}: </strong>}
        {name} <span className="muted">{placeOf(label)}</span>
      </button>
      {kind !== tagging.kind && kind !== 'open' && <span className="badge neutral">{kind}</span>}
      {isOwn ? (
        <>
          <NoteField label={label} name={name} tagging={tagging} />
          <IconButton Icon={X} label={`Remove ${name}`} onClick={() => tagging.remove(label)} />
        </>
      ) : (
        <span className="clipped grow muted" title={note ?? undefined}>
          {note}
        </span>
      )}
    </li>
  );
}

interface Props {
  readonly episode: EpisodeView;
  readonly range: TagRange;
  readonly tagging: Tagging;
  /** Moves on to the next episode. Given only in a queue. */
  readonly onTagged: (() => void) | undefined;
}

export function LabelBar({
  episode: {
    id: episode,
    labels,
    suggestions: [suggested],
  },
  range,
  tagging,
  onTagged,
}: Props): ReactNode {
  const { modes, nameOf, colourOf, keyOf } = useModes();
  const step = range.to === 0 ? null : Math.max(1, range.from);
  const here = { step, endStep: step !== null && range.to > step ? range.to : null };
  const labelHere = (mode: string): Label | undefined =>
    labels.find(
      (label) =>
        tagging.isOwn(label) &&
        label.mode === mode &&
        label.step === here.step &&
        label.endStep === here.endStep,
    );

  /** Outside a queue, a second press takes the tag off again. */
  function tag(mode: string | undefined, stays: boolean): void {
    if (!mode) return;
    const label = labelHere(mode);
    if (!label) tagging.add({ episode, mode, ...here });
    else if (stays || !onTagged) tagging.remove(label);
    if (range.isOpen) range.toggle();
    if (!stays) onTagged?.();
  }
  useHotkeys(
    DIGITS,
    ({ repeat, shiftKey }, { keys }) =>
      !repeat && tag(modes.find(({ id }) => keyOf(id) === keys?.[0])?.id, shiftKey),
    KEYS,
  );
  const isAccepted = labels.some((label) => tagging.isOwn(label) && label.mode === suggested?.mode);
  function accept(): void {
    if (!suggested) return;
    if (!isAccepted) tagging.add({ episode, ...suggested, endStep: null });
    onTagged?.();
  }
  useHotkeys('a', ({ repeat }) => !repeat && accept(), KEYS);
  useHotkeys('i', range.toggle, KEYS);
  useHotkeys('z, mod+z', tagging.undo, KEYS);

  const place =
    step === null
      ? 'the whole episode'
      : here.endStep
        ? `steps ${step}–${here.endStep}`
        : `step ${step}`;
  return (
    <section className="label-bar" aria-label="Tags">
      <div className="line snug">
        <h2 className="grow clipped">
          {tagging.kind === 'settled' ? 'Settle' : 'Tag'}{' '}
          <small>
            {place}
            {onTagged && ', and move on'}
          </small>
        </h2>
        <IconButton
          Icon={Brackets}
          label="Begin a range here"
          keys="I"
          aria-pressed={range.isOpen}
          onClick={range.toggle}
        />
        <IconButton
          Icon={Undo2}
          label="Undo"
          keys="Z"
          disabled={!tagging.canUndo}
          onClick={tagging.undo}
        />
        <IconButton
          Icon={BookOpen}
          label="Definitions, and modes of your own"
          onClick={() => openDialog(<ModesDialog />)}
        />
      </div>
      {suggested && !isAccepted && (
        <button
          type="button"
          className="line suggestion"
          title="Tag it so. Another mode's key overrules it."
          onClick={accept}
        >
          <kbd>A</kbd>
          <span className="clipped">
            <span className="muted">Accept:</span> {nameOf(suggested.mode)}
            {suggested.step !== null && <span className="muted"> from step {suggested.step}</span>}
          </span>
          <span className="dot hollow last" style={{ color: colourOf(suggested.mode) }} />
        </button>
      )}
      <div className="modes">
        {modes.map(({ id, name, definition, origin }) => (
          <button
            key={id}
            type="button"
            className={origin}
            title={definition}
            aria-pressed={!!labelHere(id)}
            style={{ color: colourOf(id) }}
            onClick={({ shiftKey }) => tag(id, shiftKey)}
          >
            {keyOf(id) && <kbd>{keyOf(id)}</kbd>}
            <span>{name}</span>
          </button>
        ))}
      </div>
      <Problem error={tagging.error} />
      {labels.length > 0 && (
        <ul>
          {labels.map((label) => (
            <LabelRow key={label.id} label={label} tagging={tagging} onSeek={range.seek} />
          ))}
        </ul>
      )}
    </section>
  );
}
