/** Plays an agent without a model, to see the prompts that it would send and count their tokens. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PastStep, Pictures } from '../../agents/agent';
import type { AgentSpec } from '../../agents/design';
import { implementationOf, KEEP_PROBES } from '../../agents/player';
import type { ProvedTask } from '../../authoring/prove-task';
import { mapValues } from '../../base/objects';
import { looseCalls, textAnswer, type Answer } from '../../models/call';
import type { Question } from '../../models/request';
import { limitsUnder, type AskedLimits } from '../../records/settings/limits';
import { Simulation } from '../../sim/simulation';
import { turnOf } from '../execution/turn';

export interface DryCall {
  readonly step: number;
  readonly question: Question;
  readonly answer: Answer;
}

export interface DryRun {
  readonly spec: AgentSpec;
  readonly seed: number;
  readonly limits: AskedLimits;
}

const NO_PICTURES: Pictures = {
  floorPlan: () => Promise.resolve('data:,'),
  view: () => Promise.resolve({ image: 'data:,', wholes: {} }),
};

/** The agent repeats the task's plan for `steps` steps, whether or not the goal is met. It never ends a challenge task. */
export async function dryRun(
  { spec, seed, limits }: DryRun,
  { task, simulation: { scene } }: ProvedTask,
  steps: number,
): Promise<DryCall[]> {
  const implementation = await implementationOf(spec);
  const simulation = new Simulation(scene, task, limitsUnder(limits, task));
  const plan = task.requiredActions.slice(0, simulation.start.challenge ? -1 : undefined);
  const calls: DryCall[] = [];
  const history: PastStep[] = [];
  let state = simulation.start;
  for (let step = 1; step <= steps; step++) {
    const observation = simulation.observe(state, step - 1);
    const { action, target = null } = plan[(step - 1) % plan.length] ?? { action: null };
    const command = { action, target };
    const models = mapValues(spec.endpoints, (_, role) => (question: Question) => {
      const answer =
        implementation.placeholderAnswer?.({ role, command, observation }, spec.options) ??
        textAnswer('');
      calls.push({ step, question, answer });
      return Promise.resolve(answer);
    });
    const decision = await implementation.createPlayer(spec, models, KEEP_PROBES)(
      {
        ...turnOf({ seed, task: task.id, repeat: 0 }, observation, history),
        pictures: NO_PICTURES,
        calls: looseCalls(),
        signal: new AbortController().signal,
      },
      { simulation, state, steps: [] },
      {},
    );
    const { summary = null, targetRoom = null, state: agentState } = decision;
    const result = simulation.step(state, command);
    history.push({ ...result, ...command, index: step, summary, targetRoom, agentState });
    state = result.state;
    await yieldToEventLoop();
  }
  return calls;
}

/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}
