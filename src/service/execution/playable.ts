import { InputError } from '../../base/errors';
import { rescoredFrom, type RunRow } from '../../records/run';

/** A rescored run holds old actions only. New ones among them could be paid for unawares, or be another agent's. */
export function requirePlayable(run: RunRow): void {
  const source = rescoredFrom(run);
  if (source)
    throw new InputError(
      `"${run.name}" holds the actions of "${source.name}", judged anew, so nothing more is played in it. Play its unscored tasks in a new run.`,
    );
}
