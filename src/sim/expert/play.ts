import type { Command } from '../actions/command';
import type { Simulation } from '../simulation';
import type { Ending } from '../world/state';
import type { Policy } from './fixed-answers';
import { glimpseOf, Knowledge } from './knowledge';

interface Play {
  /** Null if it gave up, was refused or ran out of steps. */
  readonly ending: Ending | null;
  readonly commands: readonly Command[];
  readonly knowledge: Knowledge;
}

export function playOut(simulation: Simulation, policy: Policy): Play {
  const knowledge = new Knowledge(simulation);
  const commands: Command[] = [];
  let state = simulation.start;
  while (!simulation.endingOf(state) && commands.length < simulation.limits.maxSteps) {
    const command = policy({ simulation, state, knowledge });
    const after = command && simulation.after(state, command);
    if (!after || 'reason' in after) break;
    state = after;
    commands.push(command);
    knowledge.learn(glimpseOf(simulation, state, command));
  }
  return { ending: simulation.endingOf(state), commands, knowledge };
}
