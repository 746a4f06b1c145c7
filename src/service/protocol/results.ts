/** What a run has played and scored, so that its agent can go on where it stopped. */
import { report, type Report } from '../../analysis/metrics';
import { isScored } from '../../analysis/outcome';
import { placeboLines, rerunWarnings, type Rerun } from '../../analysis/rerun-words';
import type { EpisodeRow } from '../../records/episode';
import { specOf } from '../../records/run';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { findRun } from '../../store/runs';
import { rerunOf } from '../runs/rerun';
import { shardWarnings } from '../runs/shards';

export interface ListedEpisode extends Pick<
  EpisodeRow,
  | 'id'
  | 'task'
  | 'repeat'
  | 'tier'
  | 'scenario'
  | 'family'
  | 'level'
  | 'pair'
  | 'apartment'
  | 'instruction'
  | 'outcome'
  | 'steps'
  | 'refusals'
  | 'tokens'
  | 'goalShare'
> {
  readonly scored: boolean;
}

export interface Results {
  /** The run's id. Null until its first `reset` has made it. */
  readonly run: string | null;
  readonly episodes: readonly ListedEpisode[];
  readonly report: Report;
  /** Present if its tasks are another run's failures. */
  readonly rerun?: Rerun;
  /** Present if the run lacks a shard, or is such a rerun. */
  readonly warnings?: readonly string[];
}

function resultOf(row: EpisodeRow): ListedEpisode {
  const {
    id,
    task,
    repeat,
    tier,
    scenario,
    apartment,
    instruction,
    outcome,
    steps,
    refusals,
    tokens,
  } = row;
  const scored = isScored(outcome);
  // While an episode is open, its progress would tell the agent which steps the goal wants.
  const goalShare = scored ? row.goalShare : null;
  return {
    id,
    task,
    repeat,
    tier,
    scenario,
    apartment,
    instruction,
    outcome,
    scored,
    steps,
    refusals,
    tokens,
    goalShare,
    family: row.family,
    level: row.level,
    // It would tell the agent which task's answer to turn round.
    pair: scored ? row.pair : null,
  };
}

/** `chosen` are the ids of the only episodes to give. */
export function resultsOf(db: Connection, name: string, chosen?: ReadonlySet<string>): Results {
  const run = findRun(db, name);
  const episodes = (run ? listEpisodes(db, run.id) : []).filter(
    ({ id }) => chosen?.has(id) ?? true,
  );
  const rerun = run ? rerunOf(db, run) : null;
  const flattery = [...rerunWarnings(rerun), ...placeboLines(rerun)].join(' ');
  const warnings = [...shardWarnings(run && specOf(run).shards), ...(flattery ? [flattery] : [])];
  return {
    run: run?.id ?? null,
    episodes: episodes.map(resultOf),
    report: report(episodes),
    ...(rerun && { rerun }),
    ...(warnings.length > 0 && { warnings }),
  };
}
