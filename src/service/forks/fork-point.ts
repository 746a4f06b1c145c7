import { lastForkStep } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { ownerOf } from '../../store/forks';
import { getEpisode, getRun } from '../../store/lookup';
import { requireUnhidden } from '../episodes/read';
import { whyNotExecutable } from '../execution/verify';

/** The episode that played a step, and its run. Throws if the step cannot be taken anew. */
export function forkPoint(
  db: Connection,
  episode: string,
  step: number,
): { parent: EpisodeRow; origin: RunRow } {
  const named = getEpisode(db, episode);
  requireUnhidden(db, named);
  if (step > lastForkStep(named))
    throw new InputError(
      `The episode has ${plural(named.steps, 'step')}, so it cannot be forked at step ${step}.`,
      'step',
    );
  const parent = ownerOf(db, named, step);
  const origin = getRun(db, parent.run);
  const obstacle = whyNotExecutable(db, origin, parent);
  if (obstacle) throw new InputError(obstacle);
  return { parent, origin };
}
