import { z } from 'zod';
import { InputError } from '../base/errors';
import { didYouMean } from '../base/nearest-name';
import type { EpisodeRow } from '../records/episode';
import type { RunRow } from '../records/run';
import type { Connection } from './connection';
import { findEpisodes } from './episodes';
import { listReviews, type ReviewRow } from './reviews';
import { findRun, listRuns, runsOfStudy } from './runs';

/** A whole id comes from a link or a program, so it was not mistyped, and it means nothing to a reader. */
function notFound(what: string, reference: string, hint = ''): InputError {
  return new InputError(
    z.uuid().safeParse(reference).success
      ? `There is no ${what} with that id in this database. It may have been removed.`
      : `There is no ${what} "${reference}".${hint}`,
  );
}

export function getRun(db: Connection, reference: string): RunRow {
  const run = findRun(db, reference) ?? findRun(db, reference.trim());
  if (run) return run;
  const names = listRuns(db).map(({ name }) => name);
  const latest = names.length > 0 ? ` The latest are: ${names.slice(0, 5).join(', ')}.` : '';
  throw notFound('run', reference, didYouMean(reference, names) || latest);
}

/** Each reference is a run, or else all the runs of a study. A run that is named twice comes once. */
export function getRuns(db: Connection, references: readonly string[]): RunRow[] {
  const named = references.flatMap((reference) => {
    const cells = findRun(db, reference) ? [] : runsOfStudy(db, reference);
    return cells.length > 0 ? cells : [getRun(db, reference)];
  });
  return [...new Map(named.map((run) => [run.id, run])).values()];
}

export function getEpisode(db: Connection, reference: string): EpisodeRow {
  const [episode, other] = findEpisodes(db, reference);
  if (!episode) {
    const isLikeTask = /^[A-Z]-/.test(reference);
    throw notFound(
      'episode',
      reference,
      isLikeTask ? " Give an episode's id, and not its task's." : '',
    );
  }
  if (other)
    throw new InputError(`More than one episode's id begins with "${reference}". Give more of it.`);
  return episode;
}

export function getReview(db: Connection, reference: string): ReviewRow {
  const review = listReviews(db).find(({ id, name }) => [id, name].includes(reference));
  if (!review) throw notFound('sample', reference);
  return review;
}
