import { useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { api } from '../api/client';
import { errorText } from '../ui/message';
import { useStoredTexts } from '../ui/use-preference';
import { tagKey, type FailedChange, type TagChange } from './tag-change';

const FAILED = 'unsaved tag ';

const usePending = create<readonly TagChange[]>(() => []);

async function send({ tag, isRemoval }: TagChange): Promise<void> {
  const { episode, mode, author, kind, step, endStep, note, review } = tag;
  // Adding is idempotent, and gives the stored label's id.
  const { id } = await api.labels.add({
    episode,
    mode,
    author,
    kind,
    step: step ?? undefined,
    endStep: endStep ?? undefined,
    note: note ?? undefined,
    review: review ?? undefined,
  });
  if (isRemoval) await api.labels.remove({ label: id });
}

interface TagSaving {
  /** Oldest first. */
  readonly pending: readonly TagChange[];
  /** The last change to each tag, if that failed. The browser keeps them until they are saved or dropped. */
  readonly failed: readonly FailedChange[];
  readonly save: (change: TagChange) => void;
  readonly drop: (change: TagChange) => void;
}

/** Changes are saved in the order in which they were made. */
export function useTagSaving(): TagSaving {
  const [stored, store] = useStoredTexts();
  const { mutateAsync } = useMutation({ mutationFn: send, scope: { id: 'tagging' } });
  const keep = ({ tag }: TagChange, failure: FailedChange | null): void =>
    store(FAILED + tagKey(tag), failure && JSON.stringify(failure));

  async function save({ tag, isRemoval, madeAt, task, href }: TagChange): Promise<void> {
    const change = { tag, isRemoval, madeAt, task, href };
    usePending.setState((before) => [...before, change], true);
    try {
      await mutateAsync(change);
      keep(change, null);
    } catch (error) {
      keep(change, { ...change, reason: errorText(error) });
    } finally {
      usePending.setState((before) => before.filter((each) => each !== change), true);
    }
  }

  return {
    pending: usePending(),
    failed: Object.entries(stored)
      .flatMap(([key, json]) =>
        key.startsWith(FAILED) && json ? (JSON.parse(json) as FailedChange) : [],
      )
      .sort((a, b) => a.madeAt.localeCompare(b.madeAt)),
    save: (change) => void save(change),
    drop: (change) => keep(change, null),
  };
}
