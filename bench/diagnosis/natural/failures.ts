/** Failures that nobody planted, kept as their actions. `docs/findings.md` says how they were drawn and labelled. */
import type { Trace } from '../../../src/analysis/diagnosis/trace';
import { played } from '../../../src/analysis/testing/played';
import type { ProvedTask } from '../../../src/authoring/prove-task';
import { Simulation } from '../../../src/sim/simulation';
import recorded from './failures.json';

export interface NaturalFailure {
  readonly id: string;
  readonly agent: string;
  readonly trace: Trace;
}

/** Their failures were not looked at until the rules for blockers were settled. */
const HELD_OUT = ['mapping', 'scoring'];

export function naturalFailures(
  tasks: readonly ProvedTask[],
  isHeldOut: boolean,
): NaturalFailure[] {
  const byId = new Map(tasks.map(({ task, simulation }) => [task.id, simulation]));
  return recorded
    .filter(({ agent }) => HELD_OUT.includes(agent) === isHeldOut)
    .map(({ id, agent, task, maxSteps, actions }) => {
      const shipped = byId.get(task);
      if (!shipped) throw new Error(`There is no task ${task}.`);
      const simulation = new Simulation(shipped.scene, shipped.task, {
        ...shipped.limits,
        maxSteps,
      });
      const commands = actions.split('|').map((text) => {
        const [action = '', ...target] = text.split(' ');
        return { action: action || null, target: target.join(' ') || null };
      });
      const trace = played(simulation, actions ? commands : []);
      return { id, agent, trace };
    });
}
