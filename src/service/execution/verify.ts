import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { isPlayedOut, isScored } from '../../analysis/outcome';
import { sum } from '../../analysis/statistics';
import { ContentError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import type { Simulation } from '../../sim/simulation';
import { applyPatch } from '../../sim/world/state';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { listSteps } from '../../store/steps';
import { outcomeAt } from './ending';
import { frozenSimulation, setupOf } from './frozen';
import { otherRules, requireSameRules } from './rules-version';

export interface Verification {
  readonly ok: boolean;
  readonly episodes: number;
  readonly steps: number;
  /** Each episode's first difference. Step 0 is the start. */
  readonly mismatches: readonly {
    readonly episode: string;
    readonly task: string;
    readonly step: number;
    readonly message: string;
  }[];
}

function firstDifference(
  db: Connection,
  run: RunRow,
  episode: EpisodeRow,
): [step: number, message: string] | undefined {
  let simulation: Simulation;
  try {
    simulation = frozenSimulation(db, run, episode);
  } catch (error) {
    if (error instanceof ContentError) return [0, error.message];
    throw error;
  }
  const { start } = setupOf(db, episode);
  if (hashOf(simulation.start) !== start.stateHash) return [0, 'The starting state differs.'];

  let state = simulation.start;
  let replayed = start.state;
  const steps = listSteps(db, episode.id).filter(({ index }) => index <= episode.steps);
  for (const [taken, step] of steps.entries()) {
    if (step.index !== taken + 1) return [taken + 1, 'This step is missing.'];
    if (simulation.endingOf(state)) return [step.index, 'The episode ends before this step.'];
    const result = simulation.step(state, step, step.missed);
    state = result.state;
    replayed = applyPatch(replayed, step.patch);
    const hash = hashOf(state);
    if (result.reason !== step.reason) {
      return [
        step.index,
        `The result is ${result.reason ?? 'ok'}, but ${step.reason ?? 'ok'} is stored.`,
      ];
    }
    if (hash !== step.stateHash)
      return [step.index, `The state hash is ${hash}, but ${step.stateHash} is stored.`];
    if (hashOf(replayed) !== hash)
      return [step.index, 'The state that a replay would show differs.'];
  }
  if (steps.length < episode.steps) return [steps.length + 1, 'This step is missing.'];
  const ending = isPlayedOut(episode.outcome) ? episode.outcome : null;
  if (isScored(episode.outcome) && outcomeAt(simulation, state, steps.length) !== ending) {
    return [episode.steps, `The stored outcome, ${episode.outcome}, does not fit the last state.`];
  }
  return undefined;
}

/** Why an episode cannot be forked or rerun, or null if taking its actions again gives its record. */
export function whyNotExecutable(db: Connection, run: RunRow, episode: EpisodeRow): string | null {
  const stale = (why: string): string =>
    `This episode of ${episode.task} no longer re-executes as it was recorded, so it can be replayed but not forked. ${why}`;
  const found = otherRules(run) ?? firstDifference(db, run, episode);
  return Array.isArray(found) ? stale(`Step ${found[0]}: ${found[1]}`) : (found ?? null);
}

/** Takes every stored action again, from the frozen scene and task. No agent or model is asked. */
export async function verifyRun(db: Connection, run: RunRow): Promise<Verification> {
  requireSameRules(run);
  const episodes = listEpisodes(db, run.id);
  const mismatches: Verification['mismatches'][number][] = [];
  for (const episode of episodes) {
    const found = firstDifference(db, run, episode);
    if (found)
      mismatches.push({
        episode: episode.id,
        task: episode.task,
        step: found[0],
        message: found[1],
      });
    await yieldToEventLoop();
  }
  const steps = sum(episodes.map((episode) => episode.steps));
  return { ok: mismatches.length === 0, episodes: episodes.length, steps, mismatches };
}
