/** An episode's stages are stored when it ends, so that findings and queries need read no step. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { findingNumbers, type StagedEpisode } from '../../analysis/findings/findings';
import { isScored, OUTCOMES } from '../../analysis/outcome';
import { matcherOf } from '../../analysis/query/query';
import { STAGES_VERSION, stagesOf } from '../../analysis/stages/episode-stages';
import type { EpisodeStages } from '../../analysis/stages/stages';
import type { Trace } from '../../analysis/diagnosis/trace';
import type { RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { findEpisodes } from '../../store/episodes';
import { listStages, putStages, unstaged } from '../../store/stages';
import { episodeViews } from './read';
import { readableTrace } from './stored-trace';
import { catchUpSuggestions } from './suggestions';
import type { EpisodeView, ListedEpisode } from './views';

/** How long to work before other requests get their turn. */
const SLICE_MS = 25;

export type Stages = ReadonlyMap<string, EpisodeStages | null>;

/** Call it within a write. */
export function storeStages(db: Connection, episode: string, trace: Trace): void {
  putStages(db, episode, STAGES_VERSION, stagesOf(trace));
}

/** By scored episode. Those that were imported, migrated or staged by older rules are worked out, and kept if the file is free. */
export async function stagesIn(db: Connection, run: RunRow): Promise<Stages> {
  const [stages, behind] = db.read(
    () =>
      [
        listStages(db, run.id, STAGES_VERSION),
        unstaged(db, run.id, STAGES_VERSION, OUTCOMES.filter(isScored)),
      ] as const,
  );
  while (behind.length > 0) {
    const [due, made] = [performance.now() + SLICE_MS, new Map<string, EpisodeStages | null>()];
    while (performance.now() < due) {
      const episode = behind.pop();
      if (!episode) break;
      // Its run may have been removed during the wait.
      const trace =
        findEpisodes(db, episode.id).length > 0 ? readableTrace(db, run, episode) : null;
      made.set(episode.id, trace && stagesOf(trace));
    }
    db.writeIfFree(() => made.forEach((own, id) => putStages(db, id, STAGES_VERSION, own)));
    made.forEach((own, id) => stages.set(id, own));
    await yieldToEventLoop();
  }
  return stages;
}

export function withStages(
  db: Connection,
  run: RunRow,
  stages: Stages,
  where = '',
): ListedEpisode[] {
  const views = episodeViews(db, run);
  const numbers = findingNumbers(stagedOf(views, stages));
  return views
    .map((view) => {
      const { blocker = null, unmet = [] } = stages.get(view.id) ?? {};
      return {
        ...view,
        blocker,
        unmet,
        findings: numbers.get(view.id) ?? [],
      };
    })
    .filter(matcherOf(where));
}

async function listWith(
  db: Connection,
  run: RunRow,
  where = '',
): Promise<[ListedEpisode[], Stages]> {
  // A bad query is refused before any long work.
  matcherOf(where);
  catchUpSuggestions(db, run);
  const stages = await stagesIn(db, run);
  return [db.read(() => withStages(db, run, stages, where)), stages];
}

export async function listedEpisodes(
  db: Connection,
  run: RunRow,
  where?: string,
): Promise<ListedEpisode[]> {
  return (await listWith(db, run, where))[0];
}

export function stagedOf(episodes: readonly EpisodeView[], stages: Stages): StagedEpisode[] {
  return episodes.flatMap(({ id, task, taskHash, instruction, outcome, planSteps }) => {
    const own = stages.get(id);
    return own ? { id, task, taskHash, instruction, outcome, planSteps, ...own } : [];
  });
}

/** The scored episodes that a query selects. */
export async function stagedEpisodes(
  db: Connection,
  run: RunRow,
  where?: string,
): Promise<StagedEpisode[]> {
  return stagedOf(...(await listWith(db, run, where)));
}
