import type { Command } from '../../sim/actions/command';
import type { Simulation } from '../../sim/simulation';
import { traceOf, type LoggedStep, type Trace } from '../diagnosis/trace';

/** The trace of an episode that takes these commands. */
export function played(simulation: Simulation, commands: readonly Command[]): Trace {
  let state = simulation.start;
  const view = () => {
    const { room, visible } = simulation.observe(state, 0);
    return { room, visible: visible.map(({ id }) => id) };
  };
  const start = view();
  const steps = commands.map((command, place): LoggedStep => {
    const result = simulation.step(state, command);
    state = result.state;
    return {
      ...command,
      ...result,
      ...view(),
      index: place + 1,
      summary: null,
      targetRoom: null,
      missed: [],
    };
  });
  return traceOf(simulation, start, steps);
}
