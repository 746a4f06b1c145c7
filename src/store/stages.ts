import type { Outcome } from '../analysis/outcome';
import type { EpisodeStages } from '../analysis/stages/stages';
import type { EpisodeRow } from '../records/episode';
import type { Connection } from './connection';
import { selectEpisodes } from './episodes';

/** Null stands for an episode whose goal cannot be read. Call it within a write. */
export function putStages(
  db: Connection,
  episode: string,
  version: number,
  stages: EpisodeStages | null,
): void {
  db.run(
    'INSERT OR REPLACE INTO stages SELECT id, :version, :json FROM episodes WHERE id = :episode',
    {
      episode,
      version,
      json: JSON.stringify(stages),
    },
  );
}

/** By episode, those of the run that this version made. */
export function listStages(
  db: Connection,
  run: string,
  version: number,
): Map<string, EpisodeStages | null> {
  const rows = db.all<{ id: string; json: string }>(
    'SELECT id, json FROM episodes JOIN stages ON episode = id WHERE run = :run AND version = :version',
    { run, version },
  );
  return new Map(rows.map(({ id, json }) => [id, JSON.parse(json) as EpisodeStages | null]));
}

/** The run's episodes with these outcomes that this version has not seen. */
export function unstaged(
  db: Connection,
  run: string,
  version: number,
  outcomes: readonly Outcome[],
): EpisodeRow[] {
  return selectEpisodes(
    db,
    `run = :run AND outcome IN (SELECT value FROM json_each(:outcomes))
     AND NOT EXISTS (SELECT 1 FROM stages WHERE episode = id AND version = :version)`,
    { run, version, outcomes: JSON.stringify(outcomes) },
  );
}
