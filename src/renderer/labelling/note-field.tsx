import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Label } from '../../records/tag';
import { api } from '../api/client';
import { leaveOnEnter } from '../ui/keys';
import { requestOf, type Tagging } from './use-tagging';

const PAUSE_MS = 300;

interface Props {
  readonly label: Label;
  readonly name: string;
  readonly tagging: Tagging;
}

/** A tag's note. It is stored at each pause in the typing, and becomes one change to undo when the field is left. */
export function NoteField({ label, name, tagging }: Props): ReactNode {
  const note = label.note ?? '';
  const input = useRef<HTMLInputElement>(null);
  const edit = useRef<{ readonly before: string; readonly timer: number }>(null);
  // Queued with the other changes to tags. An error here is not shown: leaving the field saves again, and reports it.
  const { mutate: store } = useMutation({
    scope: { id: 'tagging' },
    mutationFn: (text: string) => api.labels.add({ ...requestOf(label), note: text }),
  });
  useEffect(() => {
    if (input.current && !edit.current) input.current.value = note;
  }, [note]);

  function type(text: string): void {
    clearTimeout(edit.current?.timer);
    edit.current = {
      before: edit.current?.before ?? note,
      timer: window.setTimeout(() => store(text), PAUSE_MS),
    };
  }
  function leave(text: string): void {
    if (!edit.current) return;
    const { before, timer } = edit.current;
    edit.current = null;
    clearTimeout(timer);
    if (text === before) store(text);
    else tagging.annotate({ ...label, note: before }, text);
  }

  return (
    <input
      ref={input}
      aria-label={`Note on ${name}`}
      placeholder="Add a note"
      title={note || undefined}
      maxLength={10_000}
      defaultValue={note}
      onChange={({ target }) => type(target.value)}
      onBlur={({ target }) => leave(target.value)}
      onKeyDown={leaveOnEnter}
    />
  );
}
