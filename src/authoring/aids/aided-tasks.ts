/** The episodes that stand for a task under an aid. Each is proved, so an aid never sets a task that cannot be won. */
import { ContentError } from '../../base/errors';
import { partsOfAid, PLACEBO, type Aid } from '../../sim/aids';
import type { Command } from '../../sim/actions/command';
import { MOST_STEPS } from '../../sim/rules';
import { Simulation } from '../../sim/simulation';
import { solve } from '../../sim/solver/solver';
import type { Task } from '../../sim/task/task';
import { toldTask } from './crucial-fact';
import { oneClauseTasks } from './one-clause';
import { plainViewTask } from './plain-view';

export interface AidedTask {
  readonly simulation: Simulation;
  /** The solver's steps, which are taken before the agent's first. */
  readonly lead: readonly Command[];
}

/** Several are one rerun, which succeeds if all do. Text says why the aid does not apply. */
export type Aided = readonly AidedTask[] | string;

function unled(simulation: Simulation): AidedTask {
  return { simulation, lead: [] };
}

function proved({ scene, limits }: Simulation, tasksOf: () => readonly Task[]): Aided {
  const unsolved = 'The solver cannot win the aided task.';
  try {
    const parts = tasksOf().map((task) => {
      const plan = solve(new Simulation(scene, task, limits));
      if (!plan?.length || plan.length > limits.maxSteps) return null;
      const requiredActions = plan.map(({ action, target }) => ({ action: action ?? '', target }));
      return unled(new Simulation(scene, { ...task, requiredActions }, limits));
    });
    return parts.every((part) => part !== null) ? parts : unsolved;
  } catch (error) {
    if (error instanceof ContentError) return unsolved;
    throw error;
  }
}

/** The agent is not told of the solver's steps, so they end with the first that brings a message or shows an obstacle. */
function untilNews(simulation: Simulation, lead: readonly Command[]): readonly Command[] {
  let state = simulation.start;
  if (!state.challenge) return lead;
  const news = lead.findIndex((command) => {
    ({ state } = simulation.step(state, command));
    return !!state.challenge?.messages.length || !!state.challenge?.shown.length;
  });
  return news < 0 ? lead : lead.slice(0, news + 1);
}

/** `missed` is the object of the failure's blocker. */
export function aidedTasks(
  simulation: Simulation,
  aid: Aid | typeof PLACEBO,
  missed: string | null,
): Aided {
  const { scene, task, limits } = simulation;
  if (aid === PLACEBO) return [unled(simulation)];
  const { name, steps } = partsOfAid(aid);
  switch (name) {
    case 'wording': {
      const instruction = task.explicit ?? task.instruction;
      if (instruction === task.instruction) return 'The task has no plainer wording.';
      const isLost = ({ text }: { readonly text?: string | undefined }): boolean =>
        !!text && task.instruction.includes(text) && !instruction.includes(text);
      if ([...(task.rules ?? []), ...(task.events ?? [])].some(isLost))
        return 'The plainer wording leaves out a rule or a side effect.';
      return [unled(new Simulation(scene, { ...task, instruction }, limits))];
    }
    case 'plain_view':
      return proved(simulation, () => [plainViewTask(simulation, missed)]);
    case 'one_clause': {
      const tasks = oneClauseTasks(simulation);
      if (typeof tasks === 'string') return tasks;
      return tasks.length > 1 ? proved(simulation, () => tasks) : 'The task is one errand already.';
    }
    case 'double_steps': {
      const maxSteps = Math.min(MOST_STEPS, 2 * limits.maxSteps);
      if (maxSteps === limits.maxSteps) return 'The limit cannot be raised.';
      return [unled(new Simulation(scene, task, { ...limits, maxSteps }))];
    }
    case 'head_start': {
      const plan = (task.requiredActions ?? []).map(({ action, target = null }) => ({
        action,
        target,
      }));
      const count = Math.min(
        steps ?? Math.floor(plan.length / 2),
        plan.length - 1,
        limits.maxSteps - 1,
      );
      return count > 0
        ? [{ simulation, lead: untilNews(simulation, plan.slice(0, count)) }]
        : 'The solver would leave the agent no step.';
    }
    case 'crucial_fact': {
      const told = toldTask(simulation);
      return typeof told === 'string' ? told : proved(simulation, () => [told]);
    }
  }
}
