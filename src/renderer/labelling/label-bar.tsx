import { BookOpen, Brackets, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { EpisodeView } from '../../service/episodes/views';
import { useModes } from '../shared/use-modes';
import { IconButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { toast } from '../ui/toast';
import { AuthorButton } from './author-name';
import { LabelRow } from './label-row';
import { LastTagDialog } from './last-tag-dialog';
import { ModesDialog } from './modes-dialog';
import { tagKey, type ShownLabel } from './tag-change';
import type { Tagged, Tagging } from './use-tagging';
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

interface Props {
  readonly episode: Tagged & Pick<EpisodeView, 'suggestions'>;
  /** Another episode is on its way. Until that is on screen, neither can be tagged. */
  readonly isStale: boolean;
  readonly range: TagRange;
  readonly tagging: Tagging;
  /** Moves on to the next episode. Given only in a queue. */
  readonly onTagged: (() => void) | undefined;
}

export function LabelBar({ episode, isStale, range, tagging, onTagged }: Props): ReactNode {
  const { modes, nameOf, colourOf } = useModes();
  const tags = tagging.tagsOf(episode);
  const own = tags.labels.filter((label) => tags.isOwn(label) && !tags.isOverruled(label));
  const step = range.to === 0 ? null : Math.max(1, range.from);
  const here = { step, endStep: step !== null && range.to > step ? range.to : null };
  const isHere = (label: ShownLabel): boolean =>
    label.step === here.step && label.endStep === here.endStep;
  const labelHere = (mode: string): ShownLabel | undefined =>
    own.find((label) => label.mode === mode && isHere(label));
  const [suggested] = episode.suggestions;
  const agreeing = own.filter(({ mode }) => mode === suggested?.mode);
  const accepted = agreeing.find((label) => label.step === suggested?.step && !label.endStep);

  /** Outside a queue, a second press takes the tag off again, unless that would take a note with it. */
  function tag(mode: string | undefined, withShift: boolean): void {
    if (!mode) return;
    const label = labelHere(mode);
    const movesOn = !withShift && !!onTagged;
    if (!label || label.saving === 'failed')
      tags.add({ mode, ...here }, withShift || accepted?.mode === mode ? undefined : accepted);
    else if (!movesOn && label.note) toast('This tag has a note. To remove both, press its ×.');
    else if (!movesOn) tags.remove(label);
    if (range.isOpen) range.toggle();
    if (movesOn) onTagged();
  }
  function accept(): void {
    if (!suggested) return;
    if (agreeing.length === 0) tags.add({ ...suggested, endStep: null });
    onTagged?.();
  }
  function annotateLast(): void {
    if (onTagged && tagging.lastTag) openDialog(<LastTagDialog {...tagging.lastTag} />);
    else if (!isStale) toast('A note belongs to a tag. Tag it first.');
  }
  const whileShown = { ...KEYS, enabled: !isStale };
  useHotkeys(
    DIGITS,
    ({ repeat, shiftKey }, { keys }) =>
      !repeat && tag(modes.find(({ key }) => key === keys?.[0])?.id, shiftKey),
    whileShown,
  );
  useHotkeys('a', ({ repeat }) => !repeat && accept(), whileShown);
  useHotkeys('i', range.toggle, whileShown);
  // With a tag on screen, its own field takes this key.
  useHotkeys('e', annotateLast, {
    ...KEYS,
    preventDefault: true,
    enabled: isStale || own.length === 0,
  });
  useHotkeys('z, mod+z', ({ repeat }) => !repeat && tagging.undo(), KEYS);

  const toAnnotate = isStale ? undefined : (own.findLast(isHere) ?? own.at(-1));
  const place =
    step === null
      ? 'the whole episode'
      : here.endStep
        ? `steps ${step}–${here.endStep}`
        : `step ${step}`;
  return (
    <section className="label-bar" aria-label="Tags" aria-busy={isStale} inert={isStale}>
      <div className="line snug">
        <h2 className="grow clipped">
          {tagging.kind === 'settled' ? 'Settle' : 'Tag'}{' '}
          <small>
            {place}
            {onTagged && ', and move on'}
          </small>
        </h2>
        <AuthorButton />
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
          // It takes the focus, so that a note being typed is the change that it undoes.
          onMouseDown={undefined}
          onClick={tagging.undo}
        />
        <IconButton
          Icon={BookOpen}
          label="Definitions, and modes of your own"
          onClick={() => openDialog(<ModesDialog />)}
        />
      </div>
      {suggested && agreeing.length === 0 && (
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
      {accepted && (
        <p className="clipped muted accepted">
          Accepted. Another mode replaces it. Hold Shift to add one.
        </p>
      )}
      <div className="modes">
        {modes.map(({ id, name, definition, origin, key }) => (
          <button
            key={id}
            type="button"
            className={origin}
            title={definition}
            aria-pressed={!!labelHere(id)}
            style={{ color: colourOf(id) }}
            // The second click of a double click would take the tag off again, or tag the next episode.
            onClick={({ shiftKey, detail: clicks }) => clicks < 2 && tag(id, shiftKey)}
          >
            {key && <kbd>{key}</kbd>}
            <span>{name}</span>
          </button>
        ))}
      </div>
      {tags.labels.length > 0 && (
        <ul>
          {tags.labels.map((label) => (
            <LabelRow
              key={tagKey(label)}
              label={label}
              tags={tags}
              usualKind={tagging.kind}
              hasNoteKey={label === toAnnotate}
              onSeek={range.seek}
            />
          ))}
        </ul>
      )}
    </section>
  );
}
