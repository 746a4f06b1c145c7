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

/** Takes the commands from the start. Neither the detectors nor the claims read what is in view, so it is left out. */
export function replayed(simulation: Simulation, commands: readonly Command[]): Trace {
  const viewOf = ({ pose }: WorldState): View => ({
    room: roomAt(simulation.scene, standingPoint(pose)).id,
    visible: [],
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
