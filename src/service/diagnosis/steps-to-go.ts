import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  stepProgressOf,
  UNCOUNTED,
  type StepProgress,
} from '../../analysis/diagnosis/step-progress';
import type { EpisodeRow } from '../../records/episode';
import type { Command } from '../../sim/actions/command';
import { ACTIONS, isActionName } from '../../sim/actions/table';
import type { Simulation } from '../../sim/simulation';
import { stepCounter } from '../../sim/solver/steps-to-go';
import type { WorldState } from '../../sim/world/state';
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

/** How long to work before other requests get their turn. */
const SLICE_MS = 25;

/** About how many steps the solver works out for one challenge episode, besides its first plan. */
const BUDGET = 4000;

/**
 * Each state that lies off the known plans can cost a whole plan, of hundreds of steps in a challenge task. There the
 * budget is spread evenly over the states, and those that it does not reach are left uncounted. The last two always count.
 */
async function countsFor(
  simulation: Simulation,
  states: readonly WorldState[],
  signal?: AbortSignal,
): Promise<(number | null)[]> {
  const counter = stepCounter(simulation);
  const share = simulation.start.challenge ? BUDGET / states.length : Infinity;
  const counts: (number | null)[] = [];
  let [credit, due] = [0, 0];
  for (const [place, state] of states.entries()) {
    credit += share;
    const isAffordable = credit > 0 || place >= states.length - 2;
    const count = counter(state);
    let next = count.next();
    for (; !next.done && isAffordable; next = count.next()) {
      if (place > 0) credit--;
      if (performance.now() < due) continue;
      await yieldToEventLoop(undefined, { signal });
      due = performance.now() + SLICE_MS;
    }
    counts.push(next.done ? next.value : UNCOUNTED);
  }
  return counts;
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
    const states = [trace.simulation.start, ...trace.steps.map(({ after }) => after)];
    counts.push(...(await countsFor(trace.simulation, states.slice(counts.length), signal)));
    putStepsToGo(db, episode.id, counts);
  }
  const { maxSteps } = limitsOf(run, setupOf(db, episode));
  return stepProgressOf(counts, maxSteps, listSteps(db, episode.id).map(isTurn));
}
