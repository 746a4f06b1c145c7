import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { stepProgressOf, type StepProgress } from '../../analysis/diagnosis/step-progress';
import type { EpisodeRow } from '../../records/episode';
import type { Command } from '../../sim/actions/command';
import { ACTIONS, isActionName } from '../../sim/actions/table';
import { stepCounter } from '../../sim/solver/steps-to-go';
import type { Connection } from '../../store/connection';
import { putStepsToGo, storedStepsToGo } from '../../store/diagnoses';
import { getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { requireUnhidden } from '../episodes/read';
import { readableTrace } from '../episodes/stored-trace';
import { limitsOf, setupOf } from '../execution/frozen';
import { otherRules } from '../execution/rules-version';

function isTurn({ action }: Command): boolean {
  const name = action?.trim() ?? '';
  return isActionName(name) && ACTIONS[name].target === 'degrees';
}

/**
 * Asks the solver at each step that it has not been asked at, and keeps the answers. Null for an episode
 * of other rules that was never counted: today's solver would answer for another world.
 */
export async function progressOfEpisode(
  db: Connection,
  episode: EpisodeRow,
  signal?: AbortSignal,
): Promise<StepProgress | null> {
  requireUnhidden(db, episode);
  const run = getRun(db, episode.run);
  const counts = storedStepsToGo(db, episode.id);
  if (counts.length <= episode.steps) {
    const trace = otherRules(run) === null ? readableTrace(db, run, episode) : null;
    if (!trace) return null;
    const count = stepCounter(trace.simulation);
    const states = [trace.simulation.start, ...trace.steps.map(({ after }) => after)];
    for (const state of states.slice(counts.length)) {
      await yieldToEventLoop(undefined, { signal });
      counts.push(count(state));
    }
    putStepsToGo(db, episode.id, counts);
  }
  const { maxSteps } = limitsOf(run, setupOf(db, episode));
  return stepProgressOf(counts, maxSteps, listSteps(db, episode.id).map(isTurn));
}
