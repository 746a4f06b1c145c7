/** A run's figures. They are stored once nothing is executing it, and worked out afresh while it is being executed. */
import { report, type Report } from '../../analysis/metrics';
import { OUTCOME_KINDS } from '../../analysis/outcome';
import { mean, sum } from '../../analysis/statistics';
import type { ProbeUsage } from '../../analysis/tables/subject';
import { specOf, type RunRow } from '../../records/run';
import { usageByProbe } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { getDigest, lacksDigest, putDigest } from '../../store/digests';
import { listEpisodes } from '../../store/episodes';
import type { RunView } from './views';

/** Raise it whenever the same episodes could give another digest. Stored ones are then made afresh. */
const DIGEST_VERSION = 5;

type Tally = Pick<
  RunView,
  'total' | 'ended' | 'progress' | 'steps' | 'lastError' | 'hasUnknownCost'
> & {
  readonly report: Report;
};

interface Digest {
  readonly tally: Tally;
  readonly usage: ProbeUsage[];
}

function countUp(db: Connection, run: RunRow): Tally {
  const episodes = listEpisodes(db, run.id);
  const { maxSteps } = specOf(run).limits;
  const unfinished = episodes.map(({ outcome }) => OUTCOME_KINDS[outcome] === 'unfinished');
  return {
    total: episodes.length,
    ended: unfinished.filter((is) => !is).length,
    progress:
      mean(
        episodes.map(({ steps, stepLimit }, place) =>
          unfinished[place] ? Math.min(1, steps / (stepLimit ?? maxSteps)) : 1,
        ),
      ) ?? 0,
    steps: sum(episodes.map(({ steps }) => steps)),
    lastError: episodes.findLast(({ outcome }) => outcome === 'error')?.error ?? null,
    hasUnknownCost: episodes.some(({ cost, steps }) => cost === null && steps > 0),
    report: report(episodes),
  };
}

function stored(db: Connection, run: RunRow): Digest | undefined {
  return getDigest(db, run.id, DIGEST_VERSION) as Digest | undefined;
}

export function tallyOf(db: Connection, run: RunRow): Tally {
  return stored(db, run)?.tally ?? countUp(db, run);
}

export function usageOf(db: Connection, run: RunRow): ProbeUsage[] {
  return stored(db, run)?.usage ?? usageByProbe(db, run.id);
}

/** Call it ahead of a read, and not within one. */
export function storeDigests(db: Connection, runs: readonly RunRow[]): void {
  const isDue = ({ id }: RunRow): boolean => lacksDigest(db, id, DIGEST_VERSION);
  for (const run of runs.filter(isDue)) {
    db.writeIfFree(() => {
      if (!isDue(run)) return;
      const digest: Digest = { tally: countUp(db, run), usage: usageByProbe(db, run.id) };
      putDigest(db, run.id, DIGEST_VERSION, digest);
    });
  }
}
