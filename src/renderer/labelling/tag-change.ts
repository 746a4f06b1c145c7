/** A change to a tag as plain data, so that it can be shown before it is saved, and kept if saving fails. */
import { personKey } from '../../base/people';
import type { Label } from '../../records/tag';

/** A null note leaves the stored one as it is. */
export type Tag = Omit<Label, 'id' | 'createdAt'>;

export interface TagChange {
  readonly tag: Tag;
  readonly isRemoval: boolean;
  /** ISO 8601. */
  readonly madeAt: string;
  /** The episode's task, and a link to where it was tagged. */
  readonly task: string;
  readonly href: string;
}

export interface FailedChange extends TagChange {
  readonly reason: string;
}

export interface ShownLabel extends Omit<Label, 'id'> {
  readonly saving: 'done' | 'pending' | 'failed';
}

/** A tag is known by this, since one that was removed and restored has a new id. */
export function tagKey({ episode, mode, step, endStep, author, kind, review }: Tag): string {
  return JSON.stringify([episode, mode, step, endStep, personKey(author), kind, review]);
}

/** An episode's labels as they will be once its changes are saved. */
export function withChanges(
  labels: readonly Label[],
  changes: readonly (TagChange | FailedChange)[],
): ShownLabel[] {
  const shown = new Map(
    labels.map((label): [string, ShownLabel] => [tagKey(label), { ...label, saving: 'done' }]),
  );
  for (const change of changes) {
    const { tag, isRemoval, madeAt } = change;
    const [key, hasFailed] = [tagKey(tag), 'reason' in change];
    const before = shown.get(key);
    if (!isRemoval)
      shown.set(key, {
        ...tag,
        note: tag.note ?? before?.note ?? null,
        createdAt: before && tag.note !== null ? before.createdAt : madeAt,
        saving: hasFailed ? 'failed' : 'pending',
      });
    else if (!hasFailed) shown.delete(key);
  }
  return [...shown.values()];
}

export function placeOf({ step, endStep }: Pick<Tag, 'step' | 'endStep'>): string {
  if (step === null) return 'overall';
  return endStep === null ? `at ${step}` : `${step}–${endStep}`;
}
