/** What is worked out from an episode's steps, and kept so that it need not be again. */
import type { Outcome } from '../analysis/outcome';
import type { EpisodeRow } from '../records/episode';
import type { Connection } from './connection';
import { selectEpisodes } from './episodes';

export function putSuggestions(
  db: Connection,
  episode: string,
  version: number,
  suggestions: unknown,
): void {
  db.run('UPDATE episodes SET detectors = :version, suggestions = :json WHERE id = :episode', {
    episode,
    version,
    json: JSON.stringify(suggestions),
  });
}

/** The run's episodes with these outcomes that this version of the detectors has not seen. */
export function undiagnosed(
  db: Connection,
  run: string,
  version: number,
  outcomes: readonly Outcome[],
): EpisodeRow[] {
  return selectEpisodes(
    db,
    `run = :run AND detectors != :version AND outcome IN (SELECT value FROM json_each(:outcomes))`,
    { run, version, outcomes: JSON.stringify(outcomes) },
  );
}

/** From the start, as far as they have been counted. */
export function storedStepsToGo(db: Connection, episode: string): (number | null)[] {
  const [row] = db.all<{ json: string }>(
    'SELECT counts AS json FROM steps_to_go WHERE episode = :episode',
    { episode },
  );
  return JSON.parse(row?.json ?? '[]') as (number | null)[];
}

export function putStepsToGo(
  db: Connection,
  episode: string,
  counts: readonly (number | null)[],
): void {
  db.writeIfFree(() =>
    db.run(
      'INSERT OR REPLACE INTO steps_to_go SELECT id, :json FROM episodes WHERE id = :episode',
      {
        episode,
        json: JSON.stringify(counts),
      },
    ),
  );
}
