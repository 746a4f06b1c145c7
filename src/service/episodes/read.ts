import { designOf, isPlayedByHand } from '../../agents/registry';
import { isScored } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { forkOf, type EpisodeRow } from '../../records/episode';
import { modelOf } from '../../records/manifest';
import { specOf, type RunRow } from '../../records/run';
import type { Label } from '../../records/tag';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { labelsOf, listLabels } from '../../store/labels';
import { getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { limitsOf, setupOf } from '../execution/frozen';
import { unstoredSuggestions } from './suggestions';
import type { EpisodeView, Replay } from './views';

export function episodeView(
  { scene: _, setup: __, suggestions, ...row }: EpisodeRow,
  labels: readonly Label[],
): EpisodeView {
  return {
    ...row,
    labels,
    fork: forkOf(row),
    suggestions: JSON.parse(suggestions) as EpisodeView['suggestions'],
  };
}

export function episodeViews(db: Connection, run: RunRow): EpisodeView[] {
  const labels = Map.groupBy(listLabels(db, run.id), (label) => label.episode);
  const unstored = unstoredSuggestions(db, run);
  return listEpisodes(db, run.id).map((row) => {
    const view = episodeView(row, labels.get(row.id) ?? []);
    const suggestions = unstored.get(row.id);
    return suggestions ? { ...view, suggestions } : view;
  });
}

/** An episode that waits to be played by hand keeps its goal hidden. A fork does not, since its parent shows that goal. */
export function requireUnhidden(db: Connection, { run, outcome, parent }: EpisodeRow): void {
  if (!isScored(outcome) && parent === null && isPlayedByHand(getRun(db, run)))
    throw new InputError('This episode is still to be played by hand, so its goal stays hidden.');
}

/** It reads only what the run froze, and simulates nothing. */
export function replayOf(db: Connection, episode: EpisodeRow): Replay {
  const run = getRun(db, episode.run);
  const spec = specOf(run);
  requireUnhidden(db, episode);
  const setup = setupOf(db, episode);
  const { definition, goal, start } = setup;
  return {
    ...episodeView(episode, labelsOf(db, episode.id)),
    definition,
    runName: run.name,
    player: modelOf(spec) ?? run.agent,
    privileged: !!designOf(run).isPrivileged,
    sceneHash: episode.scene,
    maxSteps: limitsOf(run, setup).maxSteps,
    goal,
    start,
    steps: listSteps(db, episode.id).map(({ agentState: _, ...step }) => step),
  };
}
