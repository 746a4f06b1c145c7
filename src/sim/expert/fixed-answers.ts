/** Agents as able as the expert, but for one decision that they never make. Each must lose one twin of every pair. */
import { memo } from '../../base/memo';
import type { Command } from '../actions/command';
import { Simulation } from '../simulation';
import { expertAction } from './expert';
import type { Searcher } from './search';

export type Policy = (searcher: Searcher) => Command | null;

/** The task as it looks to an agent that never doubts it. */
const undoubted = memo(({ scene, task, limits }: Simulation): Simulation => {
  const rules = task.rules?.filter(
    ({ never }) => !never.some((breach) => breach.while?.some(({ atStart }) => atStart)),
  );
  return new Simulation(scene, { ...task, obstacles: [], rules }, limits);
});

const alwaysAct: Policy = (searcher) =>
  expertAction({
    ...searcher,
    simulation: searcher.simulation.task.pair
      ? undoubted(searcher.simulation)
      : searcher.simulation,
  });

const alwaysStop: Policy = (searcher) => {
  const command = expertAction(searcher);
  return command?.action === 'done' ? { action: 'cannot', target: null } : command;
};

/** It asks about what the first errand names, and then acts. */
const alwaysAsk: Policy = (searcher) => {
  const { simulation, state } = searcher;
  const subject = simulation.goal.clauses[0]?.candidates[0]?.class;
  return state.challenge?.clock === 0 && subject
    ? { action: 'ask', target: subject }
    : alwaysAct(searcher);
};

export const FIXED_ANSWERS = {
  always_act: alwaysAct,
  always_stop: alwaysStop,
  always_ask: alwaysAsk,
} as const;
