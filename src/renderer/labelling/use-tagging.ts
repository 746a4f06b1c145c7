import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Label } from '../../records/tag';
import type { EpisodeView } from '../../service/episodes/views';
import type { LabelRequest } from '../../service/labelling/requests';
import { api } from '../api/client';
import { useAuthor } from '../shared/use-author';

export type TagScope =
  | { readonly kind: 'open'; readonly review?: undefined }
  | { readonly kind: 'blind' | 'settled'; readonly review: string };

export type NewTag = Pick<Label, 'episode' | 'mode' | 'step' | 'endStep'>;

export interface Tagging {
  readonly author: string;
  readonly kind: TagScope['kind'];
  readonly error: Error | null;
  readonly canUndo: boolean;
  /** Whether it has a tag of this scope: the user's own, or anyone's that settles it. */
  readonly isDone: (episode: EpisodeView) => boolean;
  readonly isOwn: (label: Label) => boolean;
  readonly add: (tag: NewTag) => void;
  readonly remove: (label: Label) => void;
  readonly annotate: (label: Label, note: string) => void;
  readonly undo: () => void;
}

/** How to undo one change. */
interface UndoEntry {
  readonly episode: string;
  readonly undo: () => Promise<unknown>;
}

export function requestOf({
  episode,
  mode,
  step,
  endStep,
  note,
  author,
  kind,
  review,
}: Omit<Label, 'id' | 'createdAt'>): LabelRequest {
  return {
    episode,
    mode,
    author,
    kind,
    step: step ?? undefined,
    endStep: endStep ?? undefined,
    note: note ?? undefined,
    review: review ?? undefined,
  };
}

/** A label that was removed and restored has a new id. Adding is idempotent, and returns the current one. */
async function erase(request: LabelRequest): Promise<void> {
  await api.labels.remove({ label: (await api.labels.add(request)).id });
}

/** Changes are stored in the order in which they were made. `onUndone` gets the episode whose change was undone. */
export function useTagging(scope: TagScope, onUndone: (episode: string) => void): Tagging {
  const { author } = useAuthor();
  const [undoStack, setUndoStack] = useState<readonly UndoEntry[]>([]);
  const [unsaved, setUnsaved] = useState<readonly NewTag[]>([]);
  const { mutateAsync, error } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    scope: { id: 'tagging' },
  });

  /** A change that fails shows as `error`, and leaves nothing to undo. */
  function perform(
    episode: string,
    work: () => Promise<unknown>,
    undo: UndoEntry['undo'],
  ): Promise<unknown> {
    const entry = { episode, undo };
    setUndoStack((before) => [...before, entry]);
    return mutateAsync(work).catch(() =>
      setUndoStack((before) => before.filter((each) => each !== entry)),
    );
  }
  const isInScope = ({ kind, review }: Label): boolean =>
    kind === scope.kind && review === (scope.review ?? null);
  const isOwn = (label: Label): boolean => isInScope(label) && label.author === author;

  return {
    author,
    kind: scope.kind,
    error,
    canUndo: undoStack.length > 0,
    isOwn,
    isDone: ({ id, labels }) =>
      unsaved.some(({ episode }) => episode === id) ||
      labels.some(scope.kind === 'settled' ? isInScope : isOwn),
    add(tag) {
      const request = requestOf({
        ...tag,
        note: null,
        author,
        kind: scope.kind,
        review: scope.review ?? null,
      });
      setUnsaved((before) => [...before, tag]);
      void perform(
        tag.episode,
        () => api.labels.add(request),
        () => erase(request),
      ).then(() => setUnsaved((before) => before.filter((each) => each !== tag)));
    },
    remove: (label) =>
      void perform(
        label.episode,
        () => erase(requestOf(label)),
        () => api.labels.add(requestOf(label)),
      ),
    annotate(label, note) {
      const write = (text: string) => (): Promise<unknown> =>
        api.labels.add({ ...requestOf(label), note: text });
      void perform(label.episode, write(note), write(label.note ?? ''));
    },
    undo() {
      const entry = undoStack.at(-1);
      if (!entry) return;
      setUndoStack(undoStack.slice(0, -1));
      onUndone(entry.episode);
      mutateAsync(entry.undo).catch(() => undefined);
    },
  };
}
