import type { Command } from '../../../../src/sim/actions/command';
import type { GoalClause } from '../../../../src/sim/goal/goal';
import { counts, initialProgress } from '../../../../src/sim/goal/progress';
import { Simulation } from '../../../../src/sim/simulation';
import { nextAction } from '../../../../src/sim/solver/solver';
import type { Clause } from '../../../../src/sim/task/task';
import type { Draft } from './draft';
import { slip } from './noise';

const LONGEST_ERRAND = 16;

/** Takes a step of the solver's, with its exact angle rounded as a model would write it. */
export function follow(draft: Draft, command: Command | null): boolean {
  if (!command) return false;
  const { action, target } = command;
  const isAngle = typeof target === 'number' && /^(turn|look)_/.test(action ?? '');
  return draft.take(action, isAngle ? Math.max(15, Math.round(target / 15) * 15) : target);
}

/** Makes one clause true, whether the task asks for it or not. */
export function runErrand(draft: Draft, clause: Clause): boolean {
  const { scene, task } = draft.simulation;
  const guide = new Simulation(scene, { ...task, goal: [clause] });
  const stateNow = (): Draft['state'] => ({
    ...draft.state,
    progress: initialProgress(guide.goal, draft.state),
  });
  for (let step = 0; step < LONGEST_ERRAND; step++) {
    if (guide.isSuccess(stateNow())) return true;
    slip(draft);
    const before = stateNow();
    const command = nextAction(guide, before);
    if (!command || !follow(draft, command)) return false;
    if (clause.visited && guide.isSuccess(guide.step(before, command).state)) return true;
  }
  return false;
}

export function visit(draft: Draft, object: string): boolean {
  return runErrand(draft, { object, visited: true });
}

/** The clause as an errand by itself, free of order and of links. */
export function errandOf({ source, candidates, count }: GoalClause): Clause {
  const { id: _id, after: _after, same: _same, ever: _ever, room: _room, ...rest } = source;
  return { ...rest, object: candidates.map(({ id }) => id), count };
}

/** The clauses that are not true at the start. */
export function jobsOf({ goal, start }: Simulation): GoalClause[] {
  return goal.clauses.filter((clause) => !counts(clause, start.progress));
}

export function finishedJobs({ simulation, state }: Draft): GoalClause[] {
  return jobsOf(simulation).filter((clause) => counts(clause, state.progress));
}

/** Works at the real goal. False if the steps, or all but the last of the work, run out first. */
export function workUntil(draft: Draft, isEnough: () => boolean): boolean {
  while (!isEnough()) {
    slip(draft);
    if (!follow(draft, nextAction(draft.simulation, draft.state))) return false;
  }
  return true;
}

export function finishJobs(draft: Draft, count: number): boolean {
  return workUntil(draft, () => finishedJobs(draft).length >= count);
}
