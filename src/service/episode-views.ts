import type { Connection } from '../store/connection';
import { listEpisodes, type EpisodeRow } from '../store/episodes';
import { listLabels, type Label } from '../store/labels';
import type { RunRow } from '../store/runs';
import { listSteps } from '../store/steps';
import { configOf, setupOf } from './frozen';
import { getRun } from './lookup';
import type { EpisodeView, Replay } from './views';

function episodeView(row: EpisodeRow, labels: readonly Label[]): EpisodeView {
  const { id, run, task, tier, scenario, instruction, repeat, outcome, error, steps, tokens } = row;
  return {
    id,
    run,
    task,
    tier,
    scenario,
    instruction,
    repeat,
    outcome,
    error,
    steps,
    tokens,
    labels,
    suggestions: [],
  };
}

export function episodeViews(db: Connection, run: RunRow): EpisodeView[] {
  const labels = Map.groupBy(listLabels(db, run.id), (label) => label.episode);
  return listEpisodes(db, run.id).map((row) => episodeView(row, labels.get(row.id) ?? []));
}

/** It reads only what the run froze, and simulates nothing. */
export function replayOf(db: Connection, episode: EpisodeRow): Replay {
  const run = getRun(db, episode.run);
  const labels = listLabels(db, run.id).filter((label) => label.episode === episode.id);
  const { definition, goal, start } = setupOf(db, episode);
  return {
    ...episodeView(episode, labels),
    definition,
    runName: run.name,
    sceneHash: episode.scene,
    maxSteps: configOf(run).limits.maxSteps,
    goal,
    start,
    steps: listSteps(db, episode.id).map(({ agentState: _, ...step }) => step),
  };
}
