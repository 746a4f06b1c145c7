import { InputError } from '../../base/errors';
import { specOf, type RunRow } from '../../records/run';

/** Its episodes keep their tasks' ids, so they would pass for plays of those tasks. */
export function aidWarnings(run: RunRow): string[] {
  return specOf(run).isAided
    ? [`"${run.name}" holds aided reruns, which are no score of the agent.`]
    : [];
}

export function requireUnaided(run: RunRow): RunRow {
  const [warning] = aidWarnings(run);
  if (warning) throw new InputError(`${warning} Name the run that they came from.`);
  return run;
}
