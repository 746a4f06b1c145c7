import { useState } from 'react';
import { settlementOf } from '../../analysis/failure-modes';
import { isSamePerson } from '../../base/people';
import type { EpisodeView } from '../../service/episodes/views';
import { go } from '../navigation/navigate';
import { useAuthor } from '../shared/use-author';
import { useModes } from '../shared/use-modes';
import { toast } from '../ui/toast';
import {
  placeOf,
  tagKey,
  withChanges,
  type ShownLabel,
  type Tag,
  type TagChange,
} from './tag-change';
import { useTagSaving } from './use-tag-saving';

export type TagScope =
  | { readonly kind: 'open'; readonly review?: undefined }
  | { readonly kind: 'blind' | 'settled'; readonly review: string };

export type Tagged = Pick<EpisodeView, 'id' | 'task' | 'labels'>;

/** One episode's tags, and the changes that the user can make to them. */
export interface EpisodeTags {
  readonly labels: readonly ShownLabel[];
  readonly isOwn: (label: Tag) => boolean;
  /** Whether it is a settlement that a later one has taken the place of. */
  readonly isOverruled: (label: ShownLabel) => boolean;
  /** A tag that it replaces hands its note on. */
  readonly add: (tag: Pick<Tag, 'mode' | 'step' | 'endStep'>, replaced?: Tag) => void;
  readonly remove: (label: Tag) => void;
  /** It can be undone if it is given the note that was there `before`. */
  readonly annotate: (label: Tag, note: string, before?: string) => void;
}

export interface LastTag {
  readonly task: string;
  readonly tag: Tag;
  readonly annotate: (note: string) => void;
}

export interface Tagging {
  readonly author: string;
  readonly kind: TagScope['kind'];
  readonly canUndo: boolean;
  /** The tag that the last change added, if it added one. */
  readonly lastTag: LastTag | undefined;
  /** Whether it has a tag of this scope: the user's own, or anyone's that settles it. */
  readonly isDone: (episode: Tagged) => boolean;
  readonly tagsOf: (episode: Tagged) => EpisodeTags;
  /** Goes to the episode of the last change, and takes that back. */
  readonly undo: () => void;
}

type Edit = Pick<TagChange, 'tag' | 'isRemoval'>;

interface UndoEntry {
  readonly episode: Tagged;
  /** The tag that the change was about. */
  readonly tag: Tag;
  readonly edits: readonly Edit[];
}

const put = (tag: Tag): Edit => ({ tag, isRemoval: false });
const erase = (tag: Tag): Edit => ({ tag: { ...tag, note: null }, isRemoval: true });

/** What can be undone belongs to the calling component, so each list of episodes needs one of its own. */
export function useTagging(scope: TagScope, hrefOf: (episode: string) => string): Tagging {
  const { author } = useAuthor();
  const { nameOf } = useModes();
  const { pending, failed, save } = useTagSaving();
  const [history, setHistory] = useState<readonly UndoEntry[]>([]);
  const { kind, review = null } = scope;
  const isInScope = (label: Tag): boolean => label.kind === kind && label.review === review;
  const isOwn = (label: Tag): boolean => isInScope(label) && isSamePerson(label.author, author);
  const lastEntry = history.findLast(({ tag }) => isOwn(tag));

  const labelsOf = ({ id, labels }: Tagged): ShownLabel[] =>
    withChanges(
      labels,
      [...failed, ...pending].filter(({ tag }) => tag.episode === id && isOwn(tag)),
    );
  function apply({ id, task }: Tagged, edits: readonly Edit[]): void {
    for (const edit of edits)
      save({ ...edit, task, href: hrefOf(id), madeAt: new Date().toISOString() });
  }

  function tagsOf(episode: Tagged): EpisodeTags {
    const labels = labelsOf(episode);
    const settlement = settlementOf(labels);
    function change(tag: Tag, edits: readonly Edit[], undoing: readonly Edit[]): void {
      apply(episode, edits);
      if (undoing.length > 0) setHistory((before) => [...before, { episode, tag, edits: undoing }]);
    }
    return {
      labels,
      isOwn,
      isOverruled: (label) => label.kind === 'settled' && !settlement.includes(label),
      add({ mode, step, endStep }, replaced) {
        const note = replaced?.note ?? null;
        const tag = { episode: episode.id, mode, step, endStep, note, author, kind, review };
        const old = labels.find((label) => tagKey(label) === tagKey(tag));
        if (old?.saving === 'failed') apply(episode, [put(old)]);
        else if (replaced) change(tag, [put(tag), erase(replaced)], [put(replaced), erase(tag)]);
        // An overruled settlement that is given again is undone by giving the other again.
        else if (old)
          change(
            tag,
            [put(tag)],
            settlement.map((each) => put({ ...each, note: null })),
          );
        else change(tag, [put(tag)], [erase(tag)]);
      },
      remove: (label) => change(label, [erase(label)], [put(label)]),
      annotate: (label, note, before = note) =>
        change(
          label,
          [put({ ...label, note })],
          before === note ? [] : [put({ ...label, note: before })],
        ),
    };
  }

  function addedBy({ episode, tag, edits }: UndoEntry): LastTag | undefined {
    if (!edits.some(({ isRemoval }) => isRemoval)) return undefined;
    const annotate = (note: string): void => tagsOf(episode).annotate(tag, note, tag.note ?? '');
    return { task: episode.task, tag, annotate };
  }

  return {
    author,
    kind,
    lastTag: lastEntry && addedBy(lastEntry),
    canUndo: !!lastEntry,
    tagsOf,
    isDone: (episode) =>
      labelsOf(episode).some(
        (label) => label.saving !== 'failed' && (kind === 'settled' ? isInScope : isOwn)(label),
      ),
    undo() {
      if (!lastEntry) return;
      const { episode, tag, edits } = lastEntry;
      setHistory(history.filter((entry) => entry !== lastEntry));
      go(hrefOf(episode.id), { replace: true });
      apply(episode, edits);
      toast(`Undone on ${episode.task}: the change to ${nameOf(tag.mode)} ${placeOf(tag)}.`);
    },
  };
}
