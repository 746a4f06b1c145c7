import { userInfo } from 'node:os';
import { InputError } from '../sim/faults';
import type { Connection } from '../store/connection';
import { putLabel, type Label } from '../store/labels';
import type { LabelRequest } from './contract';
import { getEpisode } from './lookup';

export function defaultAuthor(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the password file.
    return 'unknown';
  }
}

export function addLabel(
  db: Connection,
  { episode: reference, mode, step, note, author }: LabelRequest,
): Label {
  const episode = getEpisode(db, reference);
  if (step !== undefined && step > episode.steps) {
    throw new InputError(
      `The episode has ${episode.steps} steps, so there is no step ${step}.`,
      'step',
    );
  }
  return putLabel(db, {
    episode: episode.id,
    mode,
    step: step ?? null,
    note: note ?? null,
    author: author ?? defaultAuthor(),
  });
}
