import { rightRoom } from '../../sim/solver/right-room';
import type { Decision, Turn } from '../agent';
import { probeAgent, truePerception, type Probes, type Recollection } from '../probes';
import type { Intervention, Truth } from './intervention';
import { trueSummary } from './true-summary';

/** The probes' decision, with what the intervention replaces. With an empty one it is just theirs. */
export async function intervene<Recalled extends Recollection>(
  probes: Probes<Recalled>,
  turn: Turn,
  truth: Truth,
  { repairs = [], command, ...edit }: Intervention,
): Promise<Decision> {
  const { simulation, state } = truth;
  const agent = probeAgent<Recalled>({
    perception: repairs.includes('perception') ? truePerception : probes.perception,
    async memory(now, percept) {
      const own = await probes.memory(now, percept);
      return {
        ...own,
        summary:
          edit.summary ??
          (repairs.includes('memory') ? trueSummary(now, percept, truth) : own.summary),
        targetRoom:
          edit.targetRoom ??
          (repairs.includes('room')
            ? rightRoom(simulation, state, own.targetRoom)
            : own.targetRoom),
      };
    },
    planning: command ? () => command : probes.planning,
  });
  const explicit = repairs.includes('intent') ? simulation.task.explicit : undefined;
  const decision = await agent.decide(
    explicit ? { ...turn, observation: { ...turn.observation, instruction: explicit } } : turn,
  );
  // A forced action may name what the agent overlooked.
  return command ? { ...decision, perceived: undefined } : decision;
}
