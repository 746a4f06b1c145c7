/** The inputs that several features' contracts share. */
import { z } from 'zod';

export const reference = z.string().min(1);

/** A run's name or id. */
export const aRun = z.strictObject({ run: reference });

export const someRuns = z.strictObject({ runs: z.array(reference).min(1) });

/** An episode's id, or enough of its beginning to tell it from the others. */
export const anEpisode = z.strictObject({ episode: reference });

/** A selection, as for `--tasks` and `--only`. */
export const someTasks = z.strictObject({
  tasks: reference.default('all'),
  only: reference.optional(),
});

export const authorSchema = z.string().trim().min(1, 'Give your name').max(200);

export const signedNote = {
  note: z.string().max(10_000).optional(),
  author: authorSchema.optional(),
};

/** Those of a run that a query selects, or all. */
export const someEpisodes = aRun.extend({ where: z.string().optional() });
