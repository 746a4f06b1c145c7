import type { Command } from '../../sim/actions/command';
import { standingPoint } from '../../sim/geometry/vector';
import type { Simulation } from '../../sim/simulation';
import { roomAt } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { traceOf, type LoggedStep, type Trace, type View } from '../diagnosis/trace';

/** The trace of an episode that takes these commands. Sight is slow, and only the stages read it. */
export function played(
  simulation: Simulation,
  commands: readonly Command[],
  { hasSight = true } = {},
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
