import { useEffect, useRef, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { leaveOnEnter } from '../ui/keys';
import type { ShownLabel } from './tag-change';
import type { EpisodeTags } from './use-tagging';

const PAUSE_MS = 300;

interface Props {
  readonly label: ShownLabel;
  readonly name: string;
  /** Whether E comes here. */
  readonly hasKey: boolean;
  readonly annotate: EpisodeTags['annotate'];
}

/** A tag's note. It is stored at each pause in the typing, and becomes one change to undo when the field is left. */
export function NoteField({ label, name, hasKey, annotate }: Props): ReactNode {
  const note = label.note ?? '';
  const input = useRef<HTMLInputElement>(null);
  const edit = useRef<{ readonly before: string; readonly timer: number }>(null);
  useEffect(() => {
    if (input.current && !edit.current) input.current.value = note;
  }, [note]);
  useHotkeys('e', () => input.current?.focus(), {
    enabled: hasKey,
    preventDefault: true,
    enableOnFormTags: ['slider'],
  });

  function type(text: string): void {
    clearTimeout(edit.current?.timer);
    edit.current = {
      before: edit.current?.before ?? note,
      timer: window.setTimeout(() => annotate(label, text), PAUSE_MS),
    };
  }
  function leave(text: string): void {
    if (!edit.current) return;
    const { before, timer } = edit.current;
    edit.current = null;
    clearTimeout(timer);
    annotate(label, text, before);
  }

  return (
    <input
      ref={input}
      aria-label={`Note on ${name}`}
      placeholder={hasKey ? 'Add a note (E)' : 'Add a note'}
      title={note || undefined}
      maxLength={10_000}
      defaultValue={note}
      onChange={({ target }) => type(target.value)}
      onBlur={({ target }) => leave(target.value)}
      onKeyDown={leaveOnEnter}
    />
  );
}
