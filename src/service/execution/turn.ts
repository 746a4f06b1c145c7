import type { Json, PastStep, Turn } from '../../agents/agent';
import { bitsOf, randomStream } from '../../base/seeding';
import type { Observation } from '../../sim/world/observation';

/** The agent's observation and history, with this step's seeded random numbers. */
export function turnOf(
  { seed, task, repeat }: { readonly seed: number; readonly task: string; readonly repeat: number },
  observation: Observation,
  history: readonly PastStep[],
): Omit<Turn, 'pictures' | 'calls' | 'signal'> {
  return {
    observation,
    history,
    state: (history.at(-1)?.agentState ?? null) as Json,
    random: (purpose) => randomStream(seed, task, repeat, observation.step, purpose),
    draw: (purpose, subject) => bitsOf(seed, task, purpose, subject) / 2 ** 32,
  };
}
