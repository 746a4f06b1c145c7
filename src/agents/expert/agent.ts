import type { Policy } from '../../sim/expert/fixed-answers';
import { Knowledge } from '../../sim/expert/knowledge';
import type { Implementation } from '../design';

export { expertAction } from '../../sim/expert/expert';
export { FIXED_ANSWERS } from '../../sim/expert/fixed-answers';

export function following(policy: Policy): Implementation {
  return {
    createPlayer:
      () =>
      (_, { simulation, state, steps }, { command }) => {
        if (command) return command;
        const knowledge = new Knowledge(simulation);
        let { pose } = simulation.start;
        for (const step of steps)
          knowledge.learn({ ...step, pose: (pose = step.patch.pose ?? pose) });
        return policy({ simulation, state, knowledge }) ?? { action: null, target: null };
      },
  };
}
