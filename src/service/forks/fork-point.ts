import { lastForkStep } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { Connection } from '../../store/connection';
import type { EpisodeRow } from '../../store/episodes';
import { ownerOf } from '../../store/forks';
import type { RunRow } from '../../store/runs';
import { requireUnhidden } from '../episode-views';
import { getEpisode, getRun } from '../lookup';
import { whyNotExecutable } from '../verify';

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
