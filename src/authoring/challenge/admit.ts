/** The tests of fairness that a challenge task must pass. */
import { isDeepStrictEqual } from 'node:util';
import { expertAction } from '../../sim/expert/expert';
import { FIXED_ANSWERS } from '../../sim/expert/fixed-answers';
import { playOut } from '../../sim/expert/play';
import type { Simulation } from '../../sim/simulation';

/** The expert's steps, or why the task is unfair on its own. */
export function expertSteps(simulation: Simulation): number | string {
  for (const action of ['done', 'cannot'])
    if (simulation.isSuccess(simulation.step(simulation.start, { action, target: null }).state))
      return `"${action}" wins at the first step.`;
  const { ending, commands } = playOut(simulation, expertAction);
  return ending === 'success'
    ? commands.length
    : `The expert does not win it (${ending ?? 'no ending'} after ${commands.length} steps).`;
}

/** Why two twins are no fair pair, if they are not. Their tasks differ only in how they start. */
export function whyNoPair(twins: readonly Simulation[]): string | undefined {
  const [first, second] = twins.map((simulation) => simulation.observe(simulation.start, 0));
  if (!isDeepStrictEqual(first, second)) return 'The first observation tells the twins apart.';
  const winner = Object.entries(FIXED_ANSWERS).find(([, policy]) =>
    twins.every((simulation) => playOut(simulation, policy).ending === 'success'),
  );
  return winner && `${winner[0]} wins both twins.`;
}
