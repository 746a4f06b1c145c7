import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Label } from '../../records/tag';
import type { EpisodeView } from '../../service/episodes/views';
import type { LabelRequest } from '../../service/labelling/requests';
import { api } from '../api/client';
import { useAuthor } from '../shared/use-author';

export type Scope =
  | { readonly kind: 'open'; readonly review?: undefined }
  | { readonly kind: 'blind' | 'settled'; readonly review: string };

export type Tag = Pick<Label, 'episode' | 'mode' | 'step' | 'endStep'>;

export interface Tagging {
  readonly author: string;
  readonly kind: Scope['kind'];
  readonly error: Error | null;
  readonly canUndo: boolean;
  /** Whether it has a tag of this scope: the user's own, or anyone's that settles it. */
  readonly isDone: (episode: EpisodeView) => boolean;
  readonly isOwn: (label: Label) => boolean;
  readonly add: (tag: Tag) => void;
  readonly remove: (label: Label) => void;
  readonly annotate: (label: Label, note: string) => void;
  readonly undo: () => void;
}

/** A change, and what takes it back. */
interface Deed {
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

/** A label that was removed and brought back has a new id, which adding it once more finds out. */
async function erase(request: LabelRequest): Promise<void> {
  await api.labels.remove({ label: (await api.labels.add(request)).id });
}

/** Changes are stored in the order of their keys, however fast those come. `onUndone` hears whose tag was taken back. */
export function useTagging(scope: Scope, onUndone: (episode: string) => void): Tagging {
  const { author } = useAuthor();
  const [deeds, setDeeds] = useState<readonly Deed[]>([]);
  const [unsaved, setUnsaved] = useState<readonly Tag[]>([]);
  const { mutateAsync, error } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    scope: { id: 'tagging' },
  });

  /** A change that fails shows as `error`, and leaves nothing to undo. */
  function perform(
    episode: string,
    work: () => Promise<unknown>,
    undo: Deed['undo'],
  ): Promise<unknown> {
    const deed = { episode, undo };
    setDeeds((before) => [...before, deed]);
    return mutateAsync(work).catch(() =>
      setDeeds((before) => before.filter((each) => each !== deed)),
    );
  }
  const isInScope = ({ kind, review }: Label): boolean =>
    kind === scope.kind && review === (scope.review ?? null);
  const isOwn = (label: Label): boolean => isInScope(label) && label.author === author;

  return {
    author,
    kind: scope.kind,
    error,
    canUndo: deeds.length > 0,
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
      const deed = deeds.at(-1);
      if (!deed) return;
      setDeeds(deeds.slice(0, -1));
      onUndone(deed.episode);
      mutateAsync(deed.undo).catch(() => undefined);
    },
  };
}
