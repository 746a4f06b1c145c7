/** Plays the reference agent as the service does, but with no database and no socket, which is many times quicker. */
import type { PastStep } from '../../src/agents/agent';
import type { Player } from '../../src/agents/design';
import type { Intervention } from '../../src/agents/intervention/intervention';
import { traceOf, type LoggedStep, type Trace } from '../../src/analysis/diagnosis/trace';
import { memo } from '../../src/base/memo';
import { looseCalls } from '../../src/models/call';
import { turnOf } from '../../src/service/execution/turn';
import type { Simulation } from '../../src/sim/simulation';
import type { Observation } from '../../src/sim/world/observation';
import type { WorldState } from '../../src/sim/world/state';

/** A failure's reruns stand in the same few places again and again. */
const viewsOf = memo((_: Simulation) => new Map<string, Observation>());

function observe(simulation: Simulation, state: WorldState, step: number): Observation {
  const [views, key] = [viewsOf(simulation), JSON.stringify(state)];
  const view = views.get(key) ?? simulation.observe(state, 0);
  views.set(key, view);
  return { ...view, step, stepsLeft: simulation.limits.maxSteps - step };
}

const noPicture = (): Promise<never> =>
  Promise.reject(new Error('No preset here draws a picture.'));

export async function play(
  simulation: Simulation,
  player: Player,
  seed: number,
  intervention: Intervention,
): Promise<Trace> {
  const steps: (LoggedStep & PastStep & { readonly near: readonly string[] })[] = [];
  const viewOf = ({ room, visible }: Observation): Pick<LoggedStep, 'room' | 'visible'> => ({
    room,
    visible: visible.map(({ id }) => id),
  });
  let state = simulation.start;
  let observation = observe(simulation, state, 0);
  const start = viewOf(observation);
  while (steps.length < simulation.limits.maxSteps && !simulation.isSuccess(state)) {
    const turn = {
      ...turnOf({ seed, task: simulation.task.id, repeat: 0 }, observation, steps),
      pictures: { floorPlan: noPicture, view: noPicture },
      calls: looseCalls(),
      signal: new AbortController().signal,
    };
    const decision = await player(turn, { simulation, state, steps }, intervention);
    const { action, target, summary = null, targetRoom = null, perceived } = decision;
    const missed = viewOf(observation).visible.filter((id) => perceived && !perceived.includes(id));
    const result = simulation.step(state, decision, missed);
    state = result.state;
    observation = observe(simulation, state, steps.length + 1);
    steps.push({
      ...result,
      ...viewOf(observation),
      index: steps.length + 1,
      action,
      target,
      summary,
      targetRoom,
      missed,
      near: observation.visible.filter(({ near }) => near).map(({ id }) => id),
    });
  }
  return traceOf(simulation, start, steps);
}
