/** What a run has played and scored, so that its agent can go on where it stopped. */
import { report, type Report } from '../../analysis/metrics';
import { isScored } from '../../analysis/outcome';
import type { EpisodeRow } from '../../records/episode';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { findRun } from '../../store/runs';

export interface ListedEpisode extends Pick<
  EpisodeRow,
  | 'id'
  | 'task'
  | 'repeat'
  | 'tier'
  | 'scenario'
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
  };
}

export function resultsOf(db: Connection, name: string): Results {
  const run = findRun(db, name)?.id ?? null;
  const episodes = run === null ? [] : listEpisodes(db, run);
  return { run, episodes: episodes.map(resultOf), report: report(episodes) };
}
