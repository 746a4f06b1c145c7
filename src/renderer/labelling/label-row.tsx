import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useModes } from '../shared/use-modes';
import { IconButton } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { NoteField } from './note-field';
import { placeOf, type ShownLabel } from './tag-change';
import type { EpisodeTags, TagScope } from './use-tagging';

interface Props {
  readonly label: ShownLabel;
  readonly tags: EpisodeTags;
  /** The kind of tag that is being given, which needs no badge. */
  readonly usualKind: TagScope['kind'];
  readonly hasNoteKey: boolean;
  readonly onSeek: (step: number) => void;
}

export function LabelRow({ label, tags, usualKind, hasNoteKey, onSeek }: Props): ReactNode {
  const { nameOf, colourOf } = useModes();
  const { mode, step, note, author, kind, saving } = label;
  const name = nameOf(mode);
  const isOwn = tags.isOwn(label);
  const standing = tags.isOverruled(label)
    ? 'overruled'
    : kind !== usualKind && kind !== 'open' && kind;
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
      {standing && <span className="badge neutral">{standing}</span>}
      {saving === 'failed' && <span className="badge bad">not saved</span>}
      {saving === 'pending' && <span className="badge warning slow-save">saving</span>}
      {isOwn ? (
        <>
          <NoteField label={label} name={name} hasKey={hasNoteKey} annotate={tags.annotate} />
          <IconButton
            Icon={X}
            label={`Remove ${name}`}
            // It takes the focus, so that a note being typed is saved first, and comes back with Undo.
            onMouseDown={undefined}
            onClick={() => tags.remove(label)}
          />
        </>
      ) : (
        <span className="clipped grow muted" title={note ?? undefined}>
          {note}
        </span>
      )}
    </li>
  );
}
