import { InputError } from '../../base/errors';
import { defaultAuthor } from '../../host/user';
import type { Label } from '../../records/tag';
import type { Connection } from '../../store/connection';
import { deleteLabel, findLabel, putLabel } from '../../store/labels';
import { getEpisode } from '../../store/lookup';
import { membersOf } from '../../store/reviews';
import { getMode } from './modes';
import type { LabelRequest } from './requests';

/** A blind label changes only before its episode is revealed, and a settled one only after. */
function requireOpenTo(
  db: Connection,
  { kind, review, episode }: Pick<Label, 'kind' | 'review' | 'episode'>,
): void {
  if (review === null) return;
  const member = membersOf(db, review).find((each) => each.episode === episode);
  if (!member) throw new InputError('The episode is not in that sample.');
  if (kind === 'blind' && member.revealed)
    throw new InputError(
      'The blind tags of this episode are revealed, so they can no longer change.',
    );
  if (kind === 'settled' && !member.revealed)
    throw new InputError('The blind tags of this episode are not revealed yet.');
}

export function addLabel(db: Connection, request: LabelRequest): Label {
  const {
    step = null,
    endStep = null,
    note = null,
    author = defaultAuthor(),
    kind = 'open',
    review = null,
  } = request;
  return db.write(() => {
    const { id: episode, steps } = getEpisode(db, request.episode);
    for (const [field, value] of Object.entries({ step, endStep })) {
      if (value !== null && value > steps)
        throw new InputError(
          `The episode has ${steps} steps, so there is no step ${value}.`,
          field,
        );
    }
    const label = {
      episode,
      mode: getMode(db, request.mode).id,
      step,
      endStep: endStep === step ? null : endStep,
      note,
      author,
      kind,
      review,
    };
    requireOpenTo(db, label);
    return putLabel(db, label);
  });
}

export function removeLabel(db: Connection, id: string): void {
  db.write(() => {
    const label = findLabel(db, id);
    if (!label) throw new InputError(`There is no label "${id}".`);
    requireOpenTo(db, label);
    deleteLabel(db, id);
  });
}
