import {
  traceOf,
  type LoggedStep,
  type Trace,
  type View,
} from '../../src/analysis/diagnosis/trace';
import type { Command } from '../../src/sim/actions/command';
import { standingPoint } from '../../src/sim/geometry/vector';
import type { Simulation } from '../../src/sim/simulation';
import { roomAt } from '../../src/sim/world/frames';
import type { WorldState } from '../../src/sim/world/state';

/** Takes the commands from the start. Sight is slow, and only the stages read it. */
export function replayed(
  simulation: Simulation,
  commands: readonly Command[],
  hasSight = false,
): Trace {
  const viewOf = (state: WorldState): View => ({
    room: roomAt(simulation.scene, standingPoint(state.pose)).id,
    visible: hasSight ? simulation.observe(state, 0).visible.map(({ id }) => id) : [],
  });
  let state = simulation.start;
  const steps = commands.map((command, place): LoggedStep => {
    const result = simulation.step(state, command);
    state = result.state;
    return {
      ...command,
      ...result,
      ...viewOf(state),
      index: place + 1,
      summary: null,
      targetRoom: null,
      missed: [],
    };
  });
  return traceOf(simulation, viewOf(simulation.start), steps);
}
