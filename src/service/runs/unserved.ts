/** One model that is no longer served need not hold up the other runs of a study. */
import { InputError } from '../../base/errors';
import type { Job } from '../execution/runner';
import { UnservedModel } from './preflight';

/** Unless `skip` is set, it throws for all the unserved models at once. `skipped` names them. */
export async function servedJobs<Each>(
  all: readonly Each[],
  jobOf: (each: Each) => Promise<Job>,
  skip = false,
): Promise<{ jobs: Job[]; skipped: string }> {
  const jobs: Job[] = [];
  const unserved = new Map<string, string>();
  for (const each of all) {
    try {
      jobs.push(await jobOf(each));
    } catch (error) {
      if (!(error instanceof UnservedModel)) throw error;
      unserved.set(error.model, error.message);
    }
  }
  const skipped = [...unserved.keys()].join(', ');
  if (unserved.size === 0 || (skip && jobs.length > 0)) return { jobs, skipped };
  const offer = `To go on without ${skipped}, skip the models that are not served (--skip-unserved).`;
  throw new InputError(
    [...unserved.values(), ...(jobs.length > 0 ? [offer] : [])].join('\n'),
    'models',
  );
}
