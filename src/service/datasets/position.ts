/** Plays on from any step of a stored episode, and stores nothing. */
import type { Pictures, Turn } from '../../agents/agent';
import { implementationOf, KEEP_PROBES } from '../../agents/player';
import type { AgentName } from '../../agents/registry';
import type { Slip } from '../../analysis/stages/stages';
import { ContentError } from '../../base/errors';
import { memo } from '../../base/memo';
import { looseCalls } from '../../models/call';
import { bareAgent, specOf, type RunRow } from '../../records/run';
import type { StoredStep } from '../../records/step';
import type { Command } from '../../sim/actions/command';
import type { Simulation } from '../../sim/simulation';
import { applyPatch, type WorldState } from '../../sim/world/state';
import { getEpisode } from '../../store/lookup';
import { outcomeAt } from '../execution/ending';
import { frozenSimulation } from '../execution/frozen';
import { snapshotOf } from '../execution/snapshot';
import { turnOf } from '../execution/turn';
import type { Item } from './source';

export interface Position {
  readonly simulation: Simulation;
  readonly state: WorldState;
  readonly steps: readonly StoredStep[];
}

/** Null, and counted, for a task of an older engine. */
export function startOf({ db, run, episode, leaveOut }: Item): Position | null {
  try {
    const simulation = frozenSimulation(db, run, getEpisode(db, episode.id));
    return { simulation, state: simulation.start, steps: [] };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    leaveOut('unreadable_task');
    return null;
  }
}

export function afterStep({ simulation, state, steps }: Position, step: StoredStep): Position {
  return { simulation, state: applyPatch(state, step.patch), steps: [...steps, step] };
}

/** The step that a command would be. */
export function stepAt(
  { simulation, state, steps }: Position,
  { action, target }: Command,
): StoredStep {
  const index = steps.length + 1;
  const { state: after, ...result } = simulation.step(state, { action, target });
  return {
    index,
    action,
    target,
    ...result,
    ...snapshotOf(simulation, after, simulation.observe(after, index)),
    summary: null,
    targetRoom: null,
    tokens: null,
    agentState: null,
    missed: [],
    invented: [],
  };
}

/** A call with a picture is never written, so none is drawn. */
const BLANK_PICTURES: Pictures = {
  floorPlan: () => Promise.resolve('data:,'),
  view: () => Promise.resolve({ image: 'data:,', wholes: {} }),
};

const NEVER_ABORTED = new AbortController().signal;

const seedOf = memo((run: RunRow) => specOf(run).seed ?? 0);

export function turnAt({ run, episode }: Item, { simulation, state, steps }: Position): Turn {
  const draws = { seed: seedOf(run), task: episode.task, repeat: episode.repeat };
  return {
    ...turnOf(draws, simulation.observe(state, steps.length), steps),
    pictures: BLANK_PICTURES,
    calls: looseCalls(),
    signal: NEVER_ABORTED,
  };
}

/** The further steps in which a built-in agent wins. Null if it gives up, is refused or runs out of steps. */
export async function winFrom(
  item: Item,
  from: Position,
  agent: AgentName,
): Promise<StoredStep[] | null> {
  const spec = bareAgent(agent);
  const player = (await implementationOf(spec)).createPlayer(spec, {}, KEEP_PROBES);
  for (let position = from; ;) {
    const { simulation, state, steps } = position;
    const outcome = outcomeAt(simulation, state, steps.length);
    if (outcome) return outcome === 'success' ? steps.slice(from.steps.length) : null;
    await item.pause();
    const step = stepAt(position, await player(turnAt(item, position), position, {}));
    if (!step.ok) return null;
    position = afterStep(position, step);
  }
}

/** The first step that is to be taken anew. A rule that was broken in a dead end was lost when that was entered. */
export function stepToRetake({ step, deadEndAt }: Slip): number {
  return Math.max(1, Math.min(step, deadEndAt ?? step));
}
