import { findingsAgainst, type ComparedFinding } from '../../analysis/findings/changes';
import { findingsOf, type Finding } from '../../analysis/findings/findings';
import { InputError } from '../../base/errors';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { stagedEpisodes } from '../episodes/stages';
import { requireUnaided } from '../execution/unaided';

export async function findingsIn(db: Connection, run: string, where?: string): Promise<Finding[]> {
  return findingsOf(await stagedEpisodes(db, getRun(db, run), where));
}

/** The query selects in `run`, and the other run is read on the same tasks. */
export async function compareFindings(
  db: Connection,
  run: string,
  against: string,
  where?: string,
): Promise<ComparedFinding[]> {
  const own = await stagedEpisodes(db, requireUnaided(getRun(db, run)), where);
  const other = await stagedEpisodes(db, requireUnaided(getRun(db, against)));
  const hashes = new Set(own.map(({ taskHash }) => taskHash));
  if (!other.some(({ taskHash }) => hashes.has(taskHash)))
    throw new InputError('The two runs have no scored task in common.', 'against');
  return findingsAgainst(own, other);
}
